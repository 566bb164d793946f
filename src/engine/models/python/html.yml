language: python
package: html
sanitisers:
  - { call: escape, clears: [html, xxe] }
flows:
  - { call: unescape, from: arg0, restores: [html, xxe] }
