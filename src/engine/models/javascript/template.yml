# What the template front ends translate to.
package: <template>
types:
  express#Response: [response]
  koa#Context: [response]
  # Every template's macros and mixins, by name.
  Macros: [macros]
shared: [Macros]
fixes:
  html: |
    Use the tag that escapes. If the value must be HTML, sanitise it before you render it.

    ```text
    EJS, Eta     <%= name %>
    Handlebars   {{name}}
    Pug          p= name
    Nunjucks     {{ name }}, without | safe
    ```
  script-url: |
    Escaping doesn't stop a `javascript:` URL. Check the scheme before you render the link.

    ```js
    const website = URL.parse(address)?.protocol === 'https:' ? address : '';
    ```
sanitisers:
  - { call: escape, clears: html }
sinks:
  - { call: unescapedOutput, at: arg0, kind: html }
  # The helper may be one that escapes.
  - { call: unescapedHelperOutput, at: arg0, kind: html, severity: medium }
  - { call: linkTarget, at: arg0, kind: script-url, severity: medium }
renders:
  - { call: include, view: arg1, data: arg0 }
  - { call: include, view: arg1, data: arg2 }
