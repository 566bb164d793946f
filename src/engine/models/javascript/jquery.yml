package: jquery
types:
  Static: [^]
  Selection:
    - ^Static.result
    - ^Selection.find|filter|first|last|eq|parent|parents|closest|children|siblings|next|prev|clone|end|empty|not.result
    - ^Selection.addClass|removeClass|toggleClass|css|show|hide|on|off|append|prepend|appendTo|prependTo.result
fixes:
  html: |
    Set text with `.text()`, and look elements up with `.find()`, which never builds HTML.

    ```js
    $('<li>').text(name).appendTo($(document).find(selector));
    ```
  script-url: |
    Allow only web addresses, so that a `javascript:` URL is refused.

    ```js
    if (new URL(address, location.href).protocol === 'https:') link.attr('href', address);
    ```
  code: |
    Don't run text as code. Parse data as JSON.

    ```js
    const settings = JSON.parse(text);
    ```
sources:
  - { on: Static, at: fn.*.param0, in: argument, origin: library, shape: any }
sinks:
  # Text is HTML here only if it starts with `<`. Otherwise it is a selector.
  - { on: Static, at: arg0, kind: html, when: { arg0: <* } }
  - { on: Static, at: arg0, kind: html, leading: true, origins: browser }
  - { on: Static, at: arg0, kind: html, leading: true, origins: library, severity: low }
  - { on: Static, at: arg1.html, kind: html }
  - { on: Selection, call: html, at: [arg0, arg0.return], kind: html }
  - { on: Selection, call: &inserts append|prepend|before|after|replaceWith, at: args, kind: html, origins: browser }
  # What a library is given here may as well be an element.
  - { on: Selection, call: *inserts, at: args, kind: html, origins: library, severity: low }
  - { on: Selection, call: attr|prop, at: arg1, kind: script-url, severity: medium, when: { arg0: [href, action] } }
  - { on: Static, call: globalEval, at: arg0, kind: code }
  - { on: Static, call: getScript, at: arg0, kind: script-url }
flows:
  - { on: Selection, call: text|attr|prop|val|html|data, from: this, keeps: true }
  - { on: Static, call: trim|parseHTML, from: arg0 }
  - { on: Static, call: parseJSON, from: arg0, shape: any }
  - { on: Static, call: extend, from: args, to: [result, arg0], keeps: true }
  - { on: Static, call: each, from: arg0.*, to: arg1.param1, keeps: true }
