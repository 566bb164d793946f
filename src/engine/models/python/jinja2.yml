language: python
package: jinja2
types:
  Environment: [Environment.result|new, sandbox.SandboxedEnvironment.result]
  markupsafe#Markup: [Markup]
  markupsafe#Escape: [escape]
fixes:
  template: |
    Keep the template's text constant, and pass values to it.

    ```python
    page = environment.from_string("<h1>Hello, {{ name }}</h1>").render(name=name)
    ```
  escaping: |
    Turn escaping on, and mark the few values that really are HTML with `safe`.

    ```python
    environment = Environment(loader=loader, autoescape=select_autoescape())
    ```
sinks:
  - { call: Template, at: arg0:source, kind: template }
  - { on: Environment, call: from_string, at: arg0:source, kind: template }
renders:
  - { on: Environment, call: get_template.result.render|render_async, view: this, data: keywords }
  - { on: Environment, call: get_template.result.render|render_async, view: this, data: arg0 }
known:
  - { on: Environment, call: from_string.result.render|render_async }
  - { call: Template.result.render }
hazards:
  - { call: Environment, when: { arg:autoescape: "false" }, kind: escaping, severity: low }
  - { on: Environment, set: autoescape, when: { value: "false" }, kind: escaping, everywhere: true }
  - {
      call: Environment,
      when: { arg:loader: true },
      unless: { arg:autoescape: ["true", "false", …] },
      kind: escaping,
      severity: low,
    }
