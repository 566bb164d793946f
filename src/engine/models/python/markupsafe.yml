language: python
package: markupsafe
fixes:
  html: |
    Mark only your own text as safe, and let `Markup.format` escape the values.

    ```python
    greeting = Markup("<b>{}</b>").format(name)
    ```
types:
  Markup: [Markup]
  Escape: [escape|escape_silent, Markup.escape]
sinks:
  - { on: Markup, at: arg0, kind: html }
sanitisers:
  - { on: Escape, clears: [html, xxe] }
  - { on: Markup, call: [^, result.format|__mod__|join], clears: html }
