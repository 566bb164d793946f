language: ruby
package: Nokogiri
types:
  Document: [XML|HTML|HTML5.result, XML|HTML|HTML5.parse.result]
sinks:
  - { on: Document, call: xpath|at_xpath, at: arg0, kind: xpath }
