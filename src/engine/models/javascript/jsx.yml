# Each tag is a member, and its attributes are fields that are set.
package: <jsx>
fixes:
  html: |
    Put the value between the tags, where it is escaped. If it must be HTML, sanitise it.

    ```jsx
    <div dangerouslySetInnerHTML={{ __html: DOMPurify.sanitize(text) }} />
    ```
  script-url: |
    Allow only web addresses, so that a `javascript:` URL is refused.

    ```jsx
    <a href={URL.parse(address)?.protocol === 'https:' ? address : undefined}>Website</a>
    ```
sinks:
  - { set: "*.dangerouslySetInnerHTML", at: value.__html, kind: html }
  - { set: ["*.innerHTML", iframe.srcDoc|srcdoc], at: value, kind: html }
  - { set: [a|area.href, iframe|embed|script.src, object.data], at: value, kind: script-url, severity: medium }
