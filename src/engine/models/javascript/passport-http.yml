package: [passport-http, passport-http-bearer]
sources:
  - { at: [BasicStrategy.args.param0/3|param1/3, Strategy.args.param0/2, args.param0/2], in: header }
