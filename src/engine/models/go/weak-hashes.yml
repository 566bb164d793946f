language: go
package: [crypto/md5, crypto/sha1, golang.org/x/crypto/md4]
sanitisers:
  - { call: Sum, clears: all }
hazards:
  - { call: New|Sum, kind: weak-hash }
