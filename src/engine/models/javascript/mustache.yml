package: mustache
fixes:
  template: |
    A Mustache template runs no code, but it can show all its data and write any HTML. Keep its text constant.

    ```js
    Mustache.render('<p>Hello, {{name}}</p>', { name });
    ```
sinks:
  - { call: render, at: arg0, kind: template, severity: medium }
sanitisers:
  - { call: escape, clears: html }
flows:
  - { call: render, from: arg1, marks: embedded, clears: html }
  - { call: render, from: arg1, marks: embedded, when: { arg0: ["*{{{*", "*{{&*"] } }
