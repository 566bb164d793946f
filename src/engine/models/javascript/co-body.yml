package: co-body
sources:
  - { at: [result, json|form.result], in: body, shape: object }
  - { at: text.result, in: body }
