language: go
package: [html, golang.org/x/net/html]
sanitisers:
  - { call: EscapeString, clears: html }
flows:
  - { call: UnescapeString, from: arg0, restores: html }
