package: formidable
types:
  Form: [result, formidable|IncomingForm|Formidable.result|new, ^Form.on.result]
  express#Upload:
    - ^Form.parse.arg1.param2.*
    - ^Form.parse.arg1.param2.*.element
    - ^Form.on.(file)|(fileBegin).arg1.param1
sources:
  - { on: Form, at: [parse.arg1.param1, parse.result, on(field).arg1.params], in: body }
sanitisers:
  # The library picks where an upload is kept.
  - {
      on: Form,
      get: [parse.result.element.*.filepath|newFilename, parse.result.element.*.element.filepath|newFilename],
      clears: all,
    }
