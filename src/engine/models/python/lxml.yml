language: python
package: lxml
fixes:
  xxe: |
    Leave entities unresolved.

    ```python
    root = etree.fromstring(text, etree.XMLParser(resolve_entities=False, no_network=True))
    ```
  xpath: |
    Keep the query constant, and pass the value as a variable.

    ```python
    nodes = tree.xpath("//member[name=$name]", name=name)
    ```
sinks:
  # Since version 5, lxml resolves external entities only if its parser is told to.
  - {
      call: etree.fromstring|XML|parse|fromstringlist,
      at: arg0,
      kind: xxe,
      when: { arg1:parser.resolve_entities: "true" },
    }
  - {
      call: etree.fromstring|XML|parse|fromstringlist,
      at: arg0,
      kind: xxe,
      severity: low,
      unless: { arg1:parser.resolve_entities: ["true", "false", internal] },
    }
  - { on: Tree, call: xpath|find|findall|findtext|iterfind, at: arg0, kind: xpath }
  - { call: [etree.XPath|ETXPath, ^Any.xpath], at: arg0, kind: xpath }
flows:
  - { call: etree.XMLParser, from: arg:resolve_entities, to: result.resolve_entities, keeps: true, setting: true }
  - { call: [etree.fromstring|XML|parse|tostring, html.fromstring|tostring], from: arg0 }
  - { on: Any, call: findtext|findall|getroot|itertext, from: this }
  - { on: Tree, call: xpath|find|findall|findtext|iterfind|getroot, from: this }
routers:
  # Each parser has its own settings.
  - { call: etree.XMLParser }
types:
  Tree: [etree|html.fromstring|XML|HTML|parse.result, ^Tree.getroot|find.result]
