package: liquidjs
types:
  Engine: [Liquid.new]
fixes:
  template: |
    A Liquid template can show all its data and include files. Keep its text constant.

    ```js
    await engine.parseAndRender('<p>Hello, {{ name | escape }}</p>', { name });
    ```
sinks:
  - { on: Engine, call: parse|parseAndRender|parseAndRenderSync, at: arg0, kind: template, severity: medium }
flows:
  - { call: Liquid, from: arg0, keeps: true }
  - { on: Engine, call: parseAndRender|parseAndRenderSync|render|renderFile, from: arg1, marks: embedded, clears: html }
  # Liquid escapes only when it is asked to.
  - on: Engine
    call: parseAndRender|parseAndRenderSync
    from: arg1
    marks: embedded
    when: { arg0: "*{{*" }
    unless: { arg0: "*escape*", this.outputEscape: true }
