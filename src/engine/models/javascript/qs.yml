package: qs
sanitisers:
  - { call: stringify, clears: [command, path, ssrf, html, script-url, template, redirect, xxe, header] }
flows:
  - { call: parse, from: arg0, shape: object, restores: all, cuts: true }
