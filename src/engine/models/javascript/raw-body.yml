package: raw-body
sources:
  - { at: [result, args.param1], in: body }
