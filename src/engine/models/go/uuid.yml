language: go
package: [github.com/google/uuid, github.com/gofrs/uuid]
sanitisers:
  - { call: Parse|MustParse|FromString|FromStringOrNil, clears: all }
guards:
  - { call: Parse|FromString, check: safe, subject: arg0, verdict: <result1>, passes: "false" }
  - { call: Validate, check: safe, subject: arg0, passes: "false" }
