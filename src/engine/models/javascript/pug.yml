package: [pug, jade]
fixes:
  template: |
    Keep the template's text constant, and pass input as its data.

    ```js
    pug.render('p Hello, #{name}', { name });
    ```
sinks:
  - { call: render|compile|compileClient, at: arg0, kind: template }
  - { call: renderFile|compileFile, at: arg0, kind: path }
flows:
  - { call: render, from: arg1, marks: embedded, clears: html }
  - { call: render, from: arg1, marks: embedded, when: { arg0: "*!{*" }, unless: { arg0: "*#{*" } }
  - { call: compile|compileFile.result, from: arg0, marks: embedded, clears: html }
renders:
  - { call: renderFile, view: arg0, data: arg1 }
