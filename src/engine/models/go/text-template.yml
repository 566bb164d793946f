language: go
package: text/template
types:
  Template:
    [
      New|Must|ParseFiles|ParseGlob|ParseFS.result,
      Template.new,
      ^Template.New|Parse|ParseFiles|Funcs|Delims|Option|Lookup|Clone.result,
    ]
fixes:
  html: Import `html/template` in place of `text/template`. It has the same API, and escapes what it prints.
  template: Keep the template's text constant, and pass values to `Execute`.
sinks:
  - { on: Template, call: Parse, at: arg0, kind: template }
  - { on: Template, call: Execute|ExecuteTemplate, at: last, deep: true, kind: html, when: { arg0: ^net/http#Writer } }
sanitisers:
  - { call: HTMLEscapeString|HTMLEscaper|JSEscapeString|JSEscaper|URLQueryEscaper, clears: html }
flows:
  - {
      on: Template,
      call: Execute|ExecuteTemplate,
      from: last,
      to: arg0,
      when: { arg0: ^strings#Buffer },
      marks: embedded,
    }
