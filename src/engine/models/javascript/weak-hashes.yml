package: [md5, sha1, js-md5, js-sha1, blueimp-md5]
hazards:
  - { call: [^, md5, sha1, hex], kind: weak-hash }
