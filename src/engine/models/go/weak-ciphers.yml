language: go
package: [crypto/des, crypto/rc4, golang.org/x/crypto/blowfish]
hazards:
  - { call: NewCipher|NewTripleDESCipher, kind: weak-cipher }
