package: [libxmljs, libxmljs2]
fixes:
  xxe: |
    Leave `noent` off: despite its name, it makes the parser expand entities.

    ```js
    const document = libxmljs.parseXml(text, { noent: false, nonet: true });
    ```
sinks:
  - call: &parsing [parseXml|parseXmlString|parseXmlAsync, Document.fromXml]
    at: arg0
    kind: xxe
    when: { arg1.noent|replaceEntities: true }
  - { call: parseXml|parseXmlString.result.get|find, at: arg0, kind: xpath }
flows:
  - { call: *parsing, from: arg0 }
