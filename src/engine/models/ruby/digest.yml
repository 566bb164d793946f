language: ruby
package: [Digest, OpenSSL]
types:
  Digests: [^, Digest]
hazards:
  - { on: Digests, call: [MD5|SHA1, MD5|SHA1.hexdigest|digest|base64digest], kind: weak-hash }
  - { on: Digests, call: SHA256|SHA384|SHA512|SHA2.hexdigest|digest|base64digest, kind: fast-hash }
  - { call: Cipher, when: { arg0: [des*, rc2*, rc4*, bf*, "*-ecb"] }, kind: weak-cipher }
