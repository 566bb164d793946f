language: python
# What Jinja and Django templates are read as.
package: <template>
types:
  werkzeug#Request: [request]
  django#Request: [request]
  starlette#Request: [request]
  # Every template's macros, by name.
  Macros: [macros]
shared: [Macros]
fixes:
  html: |
    Let the template escape the value: drop `|safe`, and leave `autoescape` on. If the value must be HTML, sanitise it first, as `nh3.clean` does.

    ```jinja
    <h1>Hello, {{ name }}</h1>
    ```
  script-url: |
    Escaping doesn't stop a `javascript:` URL. Check the scheme before you render the link.

    ```python
    website = address if urlsplit(address).scheme == "https" else ""
    ```
sanitisers:
  - { call: escape, clears: html }
sinks:
  - { call: unescapedOutput, at: arg0, kind: html }
  # The filter may be one that cleans.
  - { call: unescapedFilterOutput, at: arg0, kind: html, severity: medium }
  - { call: linkTarget, at: arg0, kind: script-url, severity: medium }
  - { call: escapedOutput, at: arg0, kind: html, escaped: true }
  - call: scriptCode
    at: arg0
    kind: html
    severity: medium
    fix: |
      Escaping for HTML doesn't make a value safe as code. Write it as JSON: with `tojson` in Jinja, or `json_script` in Django.

      ```jinja
      <script>const name = {{ name | tojson }};</script>
      ```
renders:
  - { call: include, view: arg1, data: arg0 }
  - { call: include, view: arg1, data: arg2 }
