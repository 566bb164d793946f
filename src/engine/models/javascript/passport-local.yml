package: passport-local
types:
  Verify: [args, Strategy.args]
  # With passReqToCallback, the request comes first.
  express#Request: [^Verify.param0/4]
sources:
  - { on: Verify, at: param0|param1|param1/4|param2/4, in: body, shape: any }
