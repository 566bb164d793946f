language: go
package: [encoding/base64, encoding/base32, encoding/hex]
types:
  Encoding: [^, StdEncoding|URLEncoding|RawStdEncoding|RawURLEncoding]
sanitisers:
  - { on: Encoding, call: EncodeToString, clears: all }
flows:
  - { on: Encoding, call: DecodeString, from: arg0, restores: all }
