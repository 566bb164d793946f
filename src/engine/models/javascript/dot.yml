package: dot
fixes:
  template: |
    Keep the template's text constant, and pass input as its data.

    ```js
    doT.template('<p>Hello, {{! it.name }}</p>')({ name });
    ```
sinks:
  - { call: template|compile, at: arg0, kind: template }
flows:
  - { call: template|compile.result, from: arg0, marks: embedded, clears: html }
