language: go
package: github.com/microcosm-cc/bluemonday
types:
  Policy: [UGCPolicy|StrictPolicy|NewPolicy.result, Policy.new]
sanitisers:
  - { on: Policy, call: Sanitize|SanitizeBytes|SanitizeReader, clears: html }
