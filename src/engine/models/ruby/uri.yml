language: ruby
package: URI
sinks:
  - { call: [open, parse.result.open|read], at: [arg0, this], kind: ssrf }
sanitisers:
  - {
      call: encode_www_form|encode_www_form_component|encode_uri_component,
      clears: [path, ssrf, html, script-url, redirect, header],
    }
flows:
  - { call: parse|join, from: args }
  - { call: decode_www_form_component, from: arg0, restores: all }
  - { on: Any, call: host|hostname, from: this }
  - { call: parse.result.path|request_uri, from: this, clears: [ssrf, redirect, script-url] }
guards:
  - { call: parse, check: through, subject: arg0 }
