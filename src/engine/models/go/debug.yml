language: go
package: runtime/debug
hazards:
  - { call: Stack, kind: stack-trace }
