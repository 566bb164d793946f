package: eta
fixes:
  template: |
    Keep the template's text constant, and pass input as its data.

    ```js
    eta.renderString('<p>Hello, <%= it.name %></p>', { name });
    ```
sinks:
  - { call: [render|renderAsync|compile, Eta.new.renderString|renderStringAsync|compile], at: arg0, kind: template }
flows:
  - {
      call: [render, Eta.new.render|renderAsync|renderString|renderStringAsync],
      from: arg1,
      marks: embedded,
      clears: html,
    }
renders:
  - { call: Eta.new.render|renderAsync, view: arg0, data: arg1 }
