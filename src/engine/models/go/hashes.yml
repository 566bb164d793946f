language: go
package: [crypto/sha256, crypto/sha512]
sanitisers:
  - { call: Sum256|Sum224|Sum384|Sum512, clears: all }
hazards:
  - { call: Sum256|Sum224|Sum384|Sum512, kind: fast-hash }
