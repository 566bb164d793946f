language: php
package: Twig
types:
  Environment: [Environment.new]
fixes:
  template: |
    Keep the template's text constant, and pass values to it.

    ```php
    $twig->createTemplate('Hello, {{ name }}')->render(['name' => $name]);
    ```
sinks:
  - { on: Environment, call: createTemplate, at: arg0, kind: template }
  - { call: Loader.ArrayLoader, at: arg0.*, kind: template }
  - { call: Markup, at: arg0, kind: html, severity: medium }
renders:
  - { on: Environment, call: render|display, view: arg0, data: arg1 }
  - { on: Environment, call: load.result.render|display, view: this, data: arg0 }
known:
  - { on: Environment, call: createTemplate.result.render }
hazards:
  - { call: Environment, when: { arg1.autoescape: "false" }, kind: escaping }
