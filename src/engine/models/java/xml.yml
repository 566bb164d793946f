language: java
package: javax
types:
  Parser:
    - DocumentBuilder|SAXParser.new
    - DocumentBuilderFactory.new.newDocumentBuilder.result
    - DocumentBuilderFactory.newInstance.result.newDocumentBuilder.result
    - SAXParserFactory.new.newSAXParser.result
    - SAXParserFactory.newInstance.result.newSAXParser.result
  Factory:
    [
      DocumentBuilderFactory|SAXParserFactory|XMLInputFactory|TransformerFactory.new,
      DocumentBuilderFactory|SAXParserFactory|XMLInputFactory|TransformerFactory.newInstance|newFactory.result,
    ]
  XPath: [XPath.new, XPathFactory.new.newXPath.result, XPathFactory.newInstance.result.newXPath.result]
fixes:
  xxe: |
    Refuse document type declarations.

    ```java
    factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
    ```
  xpath: |
    Keep the expression constant, and pass values as variables.

    ```java
    xpath.setXPathVariableResolver(variable -> id);
    xpath.evaluate("/staff/person[@id = $id]", document);
    ```
sinks:
  - { on: Parser, call: parse, at: arg0, kind: xxe }
  - { on: Factory, call: createXMLStreamReader|createXMLEventReader|newTransformer, at: arg0, kind: xxe }
  - { call: Transformer.new.transform, at: arg0, kind: xxe }
  - { on: XPath, call: evaluate|evaluateExpression|compile, at: arg0, kind: xpath }
flows:
  - { call: StreamSource, from: arg0 }
protections:
  - {
      on: Any,
      call: setFeature,
      when: { arg0: ["*disallow-doctype-decl", "*external-general-entities", .FEATURE_SECURE_PROCESSING] },
      clears: xxe,
    }
  - {
      on: Factory,
      call: setProperty|setAttribute,
      when:
        {
          arg0:
            [
              .SUPPORT_DTD,
              .IS_SUPPORTING_EXTERNAL_ENTITIES,
              .ACCESS_EXTERNAL_DTD,
              "*supportDTD",
              "*isSupportingExternalEntities",
            ],
        },
      clears: xxe,
    }
