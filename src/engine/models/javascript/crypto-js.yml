package: crypto-js
known:
  - { call: SHA3|HmacMD5|HmacSHA1|HmacSHA256|HmacSHA512|PBKDF2 }
hazards:
  - { call: MD5|SHA1|md5|sha1, kind: weak-hash }
  - { call: SHA256|SHA512|sha256|sha512, kind: fast-hash }
  - { call: DES|TripleDES|RC4|Rabbit|Blowfish.encrypt, kind: weak-cipher }
  - { call: AES.encrypt, when: { arg2.mode: .ECB }, kind: weak-cipher }
  - { call: AES.encrypt|decrypt, at: arg1, kind: key }
flows:
  - { call: AES.decrypt, from: arg0 }
