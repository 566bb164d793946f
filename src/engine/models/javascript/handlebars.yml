package: handlebars
types:
  Root: [create.result]
fixes:
  template: |
    Keep the template's text constant, and pass input as its data.

    ```js
    Handlebars.compile('<p>Hello, {{name}}</p>')({ name });
    ```
sinks:
  - { call: compile|precompile, at: arg0, kind: template, severity: high }
  - { call: registerPartial, at: arg1, kind: template, severity: high }
sanitisers:
  - { call: [escapeExpression, Utils.escapeExpression], clears: html }
flows:
  - { call: compile.result, from: arg0, marks: embedded, clears: html }
hazards:
  - { call: compile, when: { arg1.noEscape: "true" }, kind: escaping, severity: low }
