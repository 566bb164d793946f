package: "@angular/platform-browser"
types:
  Sanitiser: [DomSanitizer.new]
fixes:
  html: |
    Bind the value as it is, and Angular sanitises it. Trust only constants.

    ```html
    <div [innerHTML]="text"></div>
    ```
  script-url: |
    Build the address from a fixed origin before you trust it.

    ```ts
    sanitizer.bypassSecurityTrustResourceUrl(`https://player.example.com/${encodeURIComponent(id)}`);
    ```
sanitisers:
  - { on: Sanitiser, call: sanitize, clears: [html, script-url] }
sinks:
  - { on: Any, call: bypassSecurityTrustHtml|bypassSecurityTrustScript, at: arg0, kind: html }
  - { on: Any, call: bypassSecurityTrustUrl|bypassSecurityTrustResourceUrl, at: arg0, kind: script-url }
