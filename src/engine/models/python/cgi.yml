language: python
package: cgi
sources:
  - { at: FieldStorage.result, in: body }
sanitisers:
  - { call: escape, clears: html }
flows:
  - { call: parse_qs|parse_multipart|parse_header, from: arg0, restores: all, cuts: true }
