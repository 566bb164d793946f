language: python
package: [base64, binascii, zlib]
sanitisers:
  - { call: b64encode|urlsafe_b64encode|b32encode|b16encode|hexlify|crc32, clears: all }
flows:
  - {
      call: b64decode|urlsafe_b64decode|standard_b64decode|decodebytes|decodestring|b32decode|b16decode|unhexlify|a2b_base64|decompress,
      from: arg0,
      restores: all,
      cuts: true,
    }
