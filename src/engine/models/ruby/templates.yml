language: ruby
# What the front end lowers views and route helpers to.
package: Kernel
sinks:
  - { call: <raw>, at: arg0, kind: html, fix: "Print it with `<%= %>`, which escapes it." }
  - call: <print>
    at: arg0
    kind: html
    when: { arg1: ^Sinatra#UnescapedView }
    fix: |
      Sinatra's ERB doesn't escape by default. Print `Rack::Utils.escape_html(name)`, or `set :erb, escape_html: true`.
renders:
  - { call: <render>, view: arg0, data: arg1 }
known:
  - { call: <route> }
