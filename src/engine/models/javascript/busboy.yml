package: [busboy, "@fastify/busboy"]
types:
  Parser: [result, new, Busboy.result|new, ^Parser.on.result]
sources:
  - { on: Parser, at: on(field).arg1.param0|param1, in: body }
  - { on: Parser, at: on(file).arg1.param0|param2, in: body }
