language: python
package: xml
fixes:
  xpath: |
    Keep the path constant, and compare the value in your own code.

    ```python
    nodes = [node for node in root.findall("member") if node.get("name") == name]
    ```
  xxe: |
    Leave external entities off, as they are by default, or parse with `defusedxml`.

    ```python
    document = defusedxml.pulldom.parseString(text)
    ```
sinks:
  # These resolve external entities only with a parser that has them turned on.
  - { call: dom.pulldom|minidom.parse|parseString, at: arg0, kind: xxe, when: { arg1:parser.feature: "true" } }
  - { call: sax.make_parser.result.parse, at: arg0, kind: xxe, when: { this.feature: "true" } }
  # Its paths are only a small part of XPath.
  - { on: Tree, call: find|findall|findtext|iterfind, at: arg0, kind: xpath, severity: medium }
flows:
  - { call: sax.make_parser.result.setFeature, from: arg1, to: this.feature, keeps: true, setting: true }
  - { call: [etree.ElementTree.fromstring|XML|parse|tostring, dom.pulldom|minidom.parse|parseString], from: arg0 }
  - { call: sax.saxutils.escape|quoteattr, from: arg0, clears: [html, xxe] }
  - { on: Tree, call: find|findall|findtext|iterfind|getroot, from: this }
routers:
  # Each parser has its own features.
  - { call: sax.make_parser }
types:
  Tree: [etree.ElementTree.fromstring|XML|parse.result, ^Tree.getroot|find.result]
