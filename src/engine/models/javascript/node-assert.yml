package: [assert, tiny-invariant, invariant]
types:
  Root: [strict]
guards:
  - { call: [^, ok], check: safe, subject: arg0, against: arg0, passes: returns }
  - { call: match, check: pattern, subject: arg0, against: arg1, passes: returns }
aborts:
  - { call: fail }
