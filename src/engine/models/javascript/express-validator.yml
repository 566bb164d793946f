package: express-validator
types:
  Chain: [body|query|param|header|cookie|check.result, ^Chain.*.result]
sources:
  - { at: matchedData.result, in: body }
  - { on: Chain, at: custom|customSanitizer.arg0.param0, in: body }
