language: java
package: [org.xml, org.dom4j, org.jdom, org.jdom2]
sinks:
  - { call: [XMLReader.new.parse, SAXReader.new.read, SAXBuilder.new.build], at: arg0, kind: xxe }
  - { call: Document|Element|Node.new.selectNodes|selectSingleNode, at: arg0, kind: xpath }
flows:
  - { call: InputSource, from: arg0 }
