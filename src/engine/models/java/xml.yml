language: java
package: javax
types:
  Parser:
    - DocumentBuilder|SAXParser|Transformer.new
    - ^Factory.newDocumentBuilder|newSAXParser|newTransformer.result
    - ^Parser.getXMLReader.result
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
  - call: [^Parser.parse|transform|read|build, ^Factory.createXMLStreamReader|createXMLEventReader]
    at: arg0
    kind: xxe
    unless:
      this.<features>:
        - "*disallow-doctype-decl"
        - "*external-general-entities"
        - "*secure-processing"
        - "*accessExternalDTD"
        - "*supportDTD"
        - "*isSupportingExternalEntities"
        - .FEATURE_SECURE_PROCESSING
        - .ACCESS_EXTERNAL_DTD
        - .SUPPORT_DTD
        - .IS_SUPPORTING_EXTERNAL_ENTITIES
  - { on: XPath, call: evaluate|evaluateExpression|compile, at: arg0, kind: xpath }
flows:
  - { call: StreamSource, from: arg0 }
  - {
      on: [Factory, Parser],
      call: setFeature|setProperty|setAttribute,
      from: arg0,
      to: this.<features>,
      keeps: true,
      setting: true,
    }
  # A parser has its factory's features.
  - { call: [^Factory.newDocumentBuilder|newSAXParser|newTransformer, ^Parser.getXMLReader], from: this, keeps: true }
objects:
  - { call: DocumentBuilderFactory|SAXParserFactory|XMLInputFactory|TransformerFactory.newInstance|newFactory }
