package: [bcrypt, bcryptjs, argon2, "@node-rs/argon2", "@node-rs/bcrypt", md5, sha1, object-hash]
known:
  - { call: [^, "*"] }
