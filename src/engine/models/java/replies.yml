language: java
# What a framework does with a handler's result. The front end tells which applies.
package: <web>
fixes:
  html: |
    Escape the value for HTML, render it with a template, or return an object, which is sent as JSON.

    ```java
    return "<h1>Hello, " + HtmlUtils.htmlEscape(name) + "</h1>";
    ```
sinks:
  - { call: Page, at: value.return, kind: html, reply: html }
  - { call: LaterPage, at: value.return.element, kind: html, reply: html }
  - { call: RedirectView, at: arg0, kind: redirect }
renders:
  - { call: Render, view: arg0, data: arg1 }
