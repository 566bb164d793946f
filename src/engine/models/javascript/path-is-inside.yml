package: [path-is-inside, is-path-inside]
guards:
  - { check: safe, subject: arg0, clears: path }
