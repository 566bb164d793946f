language: go
package: crypto/tls
hazards:
  - { set: Config.new.InsecureSkipVerify, when: { value: "true" }, kind: tls }
