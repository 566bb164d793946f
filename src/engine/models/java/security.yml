language: java
package: java
types:
  # A variable of the type Random may hold a SecureRandom, so only what is made as one counts.
  Predictable: [Random|SplittableRandom.result, ThreadLocalRandom.current.result]
fixes:
  weak-random: |
    Use `SecureRandom` for anything that must not be guessed.

    ```java
    byte[] token = new byte[32];
    new SecureRandom().nextBytes(token);
    ```
  weak-hash: |
    Use SHA-256 or better. For passwords, use a slow hash such as bcrypt or Argon2.

    ```java
    MessageDigest digest = MessageDigest.getInstance("SHA-256");
    ```
hazards:
  - { on: Predictable, call: nextInt|nextLong|nextFloat|nextDouble|nextGaussian|ints|longs, kind: weak-random }
  - { on: Predictable, call: nextBytes, at: arg0, kind: weak-random }
  - { call: Math|StrictMath.random, kind: weak-random }
  - { call: MessageDigest.getInstance, when: { arg0: [MD2, MD4, MD5, SHA, SHA1, SHA-1] }, kind: weak-hash }
  - { call: MessageDigest.getInstance, when: { arg0: [SHA-2*, SHA-3*, SHA-512*, SHA3-*] }, kind: fast-hash }
  - { call: [System.out|err.print|println|printf, Logger.new.info|warning|severe|fine|log], at: args, kind: log }
  - { call: KeyPairGenerator.new.initialize, when: { arg0: ["512", "768", "1024"] }, kind: weak-cipher }
  - { on: Any, call: getStackTrace, kind: stack-trace }
