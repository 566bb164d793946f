language: go
package: math/rand
types:
  Generator: [^, New.result, Rand.new]
fixes:
  weak-random: Use `crypto/rand`, such as its `Text` or `Read`.
hazards:
  - { on: Generator, call: Int|Intn|IntN|Int31|Int31n|Int63|Int63n|Int64|Uint32|Uint64|Float64, kind: weak-random }
  - { on: Generator, call: Read, at: arg0, kind: weak-random }
