language: python
package: cryptography
types:
  Ciphers: [hazmat.primitives|decrepit.ciphers]
hazards:
  - { on: Ciphers, call: [algorithms.TripleDES|ARC4|Blowfish|IDEA|CAST5, modes.ECB], kind: weak-cipher }
  - { call: hazmat.primitives.hashes.MD5, kind: weak-hash }
  - call: hazmat.primitives.asymmetric.rsa.generate_private_key
    when: { arg1:key_size: ["512", "1024"] }
    kind: weak-cipher
  - { call: fernet.Fernet, at: arg0:key, kind: key }
