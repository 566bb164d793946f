language: python
package: mako
fixes:
  template: |
    Keep the template's text constant, and pass values to it.

    ```python
    page = Template("<h1>Hello, ${name | h}</h1>").render(name=name)
    ```
sinks:
  - { call: template.Template, at: arg0:text, kind: template }
