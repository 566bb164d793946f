language: ruby
package: ActionView
types:
  View: [Base.new]
  Helpers: [^View, ^ActionController#Controller.helpers|view_context.result]
  Rack#Request: [^View.request]
fixes:
  html: |
    Let Rails escape the value. If it must be HTML, sanitise it.

    ```erb
    <%= comment.body %>
    <%= sanitize comment.body %>
    ```
sources:
  - { on: View, at: ~params, in: query, shape: object }
  - { on: View, at: cookies.*, in: cookie }
sinks:
  - { on: Any, call: html_safe, at: this, kind: html }
  - { on: Helpers, call: raw|safe_concat, at: arg0, kind: html }
  - { on: Helpers, call: link_to, at: arg1, kind: script-url, notObjects: true, severity: medium }
sanitisers:
  - {
      on: [Helpers, Any],
      call: h|html_escape|sanitize|strip_tags|simple_format|json_escape|escape_javascript|j,
      clears: html,
    }
flows:
  - { on: Helpers, call: pluralize, from: args }
known:
  # They escape what they are given.
  - {
      on: Helpers,
      call:
        [
          content_tag|truncate|tag|safe_join|link_to|button_to|image_tag|url_for|render|t|l|number_to_currency|text_field_tag|hidden_field_tag|highlight,
          tag.result.*,
        ],
    }
