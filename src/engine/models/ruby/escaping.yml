language: ruby
package: [CGI, ERB]
types:
  Escaper: [^, Util]
fixes:
  template: Keep the template's text constant, and pass values to it with `result_with_hash`.
sinks:
  - { at: arg0, kind: template }
sanitisers:
  - { on: Escaper, call: escapeHTML|escape_html|html_escape|h|json_escape, clears: html }
  - {
      on: Escaper,
      call: escape|url_encode|escapeURIComponent|u,
      clears: [path, ssrf, html, script-url, redirect, header],
    }
flows:
  - { on: Escaper, call: unescape|unescapeHTML|unescape_html, from: arg0, restores: all }
