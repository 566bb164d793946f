package: nunjucks
types:
  Engine: [^, configure.result, Environment.new]
fixes:
  template: |
    Keep the template's text constant, and pass input as its data.

    ```js
    nunjucks.renderString('<p>Hello, {{ name }}</p>', { name });
    ```
sinks:
  - { on: Engine, call: renderString|compile|Template, at: arg0, kind: template }
flows:
  - { on: Engine, call: render|renderString, from: arg1, marks: embedded, clears: html }
  - { on: Engine, call: renderString, from: arg1, marks: embedded, when: { arg0: ["*| safe*", "*|safe*"] } }
renders:
  - { on: Engine, call: render, view: arg0, data: arg1 }
hazards:
  - { call: configure|Environment, when: { args.autoescape: "false" }, kind: escaping }
