language: go
package: [github.com/antchfx/xmlquery, github.com/antchfx/htmlquery]
sinks:
  - { call: Find|FindOne|Query|QueryAll, at: arg1, kind: xpath }
