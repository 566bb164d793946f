language: ruby
package: Regexp
fixes:
  regex: Escape the input with `Regexp.escape`, so that it matches only itself.
sinks:
  - { call: [^, compile], at: arg0, kind: regex }
sanitisers:
  - { call: escape|quote|union, clears: regex }
