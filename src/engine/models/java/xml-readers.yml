language: java
package: [org.xml, org.dom4j, org.jdom, org.jdom2]
types:
  javax#Parser: [XMLReader|SAXReader|SAXBuilder.new, XMLReaderFactory.createXMLReader.result]
sinks:
  - { call: Document|Element|Node.new.selectNodes|selectSingleNode, at: arg0, kind: xpath }
flows:
  - { call: InputSource, from: arg0 }
objects:
  - { call: [SAXReader|SAXBuilder, XMLReaderFactory.createXMLReader] }
