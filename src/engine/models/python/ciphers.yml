language: python
package: [Crypto, Cryptodome]
fixes:
  weak-cipher: |
    Use AES in GCM mode, which makes a new nonce for each message, and RSA keys of at least 2,048 bits.

    ```python
    ciphertext, tag = AES.new(key, AES.MODE_GCM).encrypt_and_digest(data)
    ```
hazards:
  - { call: Cipher.DES|DES3|ARC2|ARC4|Blowfish|XOR.~new, kind: weak-cipher }
  - { call: Cipher.AES.~new, when: { arg1:mode: .MODE_ECB }, kind: weak-cipher }
  - { call: PublicKey.RSA|DSA.generate, when: { arg0:bits: ["512", "1024"] }, kind: weak-cipher }
  - { call: Hash.MD2|MD4|MD5|SHA|SHA1.~new, kind: weak-hash }
  - { call: Cipher.AES.~new, at: arg0:key, kind: key }
