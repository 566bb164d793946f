language: go
package: crypto/rsa
hazards:
  - { call: GenerateKey, when: { arg1: ["512", "768", "1024"] }, kind: weak-cipher }
