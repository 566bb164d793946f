language: php
package: <globals>
types:
  Element: [simplexml_load_string|simplexml_load_file.result, SimpleXMLElement.new]
fixes:
  xxe: Don't pass `LIBXML_NOENT` or `LIBXML_DTDLOAD`. Without them, PHP doesn't load external entities.
  xpath: XPath has no parameters in PHP. Check the value against a strict pattern, or select the nodes and compare in code.
sinks:
  - { call: simplexml_load_string, at: arg0, kind: xxe, when: { arg2:options: [.LIBXML_NOENT, .LIBXML_DTDLOAD] } }
  - {
      call: [SimpleXMLElement, DOMDocument.new.loadXML],
      at: arg0,
      kind: xxe,
      when: { arg1:options: [.LIBXML_NOENT, .LIBXML_DTDLOAD] },
    }
  - { call: DOMDocument.new.load|loadHTMLFile|save, at: arg0, kind: path }
  - { call: DOMXPath|DOMXpath.new.query|evaluate, at: arg0, kind: xpath }
  - { on: [Element, Any], call: xpath, at: arg0, kind: xpath }
flows:
  - { call: simplexml_load_string|SimpleXMLElement, from: arg0 }
