package: [node-serialize, serialize-to-js, funcster, cryo]
fixes:
  deserialisation: |
    This library turns text back into functions, which runs it. Use JSON.

    ```js
    const basket = JSON.parse(text);
    ```
sinks:
  - { call: unserialize|deserialize|deepDeserialize|parse, at: arg0, kind: deserialisation, deep: true }
