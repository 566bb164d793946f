language: python
package: aiohttp_jinja2
types:
  aiohttp#Handler: [template.result.decorated]
renders:
  - { call: render_template|render_template_async|render_string, view: arg0:template_name, data: arg2:context }
  - { call: template.result, view: arg0, data: value.return }
hazards:
  - { call: setup, when: { arg:autoescape: "false" }, kind: escaping, everywhere: true }
