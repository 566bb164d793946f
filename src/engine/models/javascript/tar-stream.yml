package: tar-stream
types:
  Parser: [extract.result, ^Parser.on|once.result]
  Header: ["^Parser.on(entry).arg1.param0", ^Parser.element.header]
sources:
  - { on: Header, at: name|linkname, in: entry, origin: archive }
