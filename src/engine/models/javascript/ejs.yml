package: ejs
fixes:
  template: |
    Keep the template's text constant, and pass input as its data.

    ```js
    ejs.render('<p>Hello, <%= name %></p>', { name });
    ```
sinks:
  - { call: render|compile, at: arg0, kind: template }
  - { call: renderFile, at: arg0, kind: path }
flows:
  - { call: render, from: arg1, marks: embedded, clears: html }
  - { call: render, from: arg1, marks: embedded, when: { arg0: "*<%-*" }, unless: { arg0: "*<%=*" } }
  - { call: compile.result, from: arg0, marks: embedded, clears: html }
renders:
  - { call: renderFile, view: arg0, data: arg1 }
