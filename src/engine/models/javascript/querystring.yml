package: [querystring, query-string]
sanitisers:
  - { call: stringify|encode|escape, clears: [command, path, ssrf, html, script-url, template, redirect, xxe, header] }
flows:
  - { call: parse|decode|unescape, from: arg0, restores: all, cuts: true }
