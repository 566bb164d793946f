language: ruby
package: JSON
flows:
  - { call: parse|load, from: arg0, shape: object }
  - { call: generate|dump|pretty_generate, from: arg0, marks: json, clears: [code, ssrf, redirect] }
