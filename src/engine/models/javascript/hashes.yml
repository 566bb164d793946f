package: [bcrypt, bcryptjs, argon2, "@node-rs/argon2", "@node-rs/bcrypt", object-hash]
known:
  - { call: [^, "*"] }
