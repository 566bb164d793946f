# What the markup of Vue and Svelte components is translated to.
package: <component>
fixes:
  html: |
    Print the value as text. If it must be HTML, sanitise it first.

    ```text
    Vue      <p>{{ note }}</p>   or   <p v-html="DOMPurify.sanitize(note)"></p>
    Svelte   <p>{note}</p>       or   {@html DOMPurify.sanitize(note)}
    ```
  script-url: Escaping doesn't stop a `javascript:` URL. Check the scheme before you render the link.
sinks:
  - { call: rawHtml, at: arg0, kind: html }
  - { call: linkTarget, at: arg0, kind: script-url, severity: medium }
