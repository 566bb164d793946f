language: java
package: javax
fixes:
  weak-cipher: |
    Use AES in GCM mode, with a new random IV for each message.

    ```java
    Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
    ```
hazards:
  # AES with no mode is AES in ECB mode.
  - {
      call: Cipher.getInstance,
      when: { arg0: [DES*, TripleDES*, RC2*, RC4*, ARCFOUR*, Blowfish*, AES, AES/ECB/*, PBEWithMD5AndDES] },
      kind: weak-cipher,
    }
  - { call: SecretKeySpec|PBEKeySpec, at: arg0, kind: key }
known:
  - { call: Cipher|Mac.new.doFinal|update }
