package: tar
types:
  Parser: [Parse|Parser.new, t|list.result, ^Parser.on|once.result]
  Entry: ["^Parser.on(entry).arg1.param0", t|list|Parse|Parser.arg0.onentry|onReadEntry.param0]
sources:
  - { on: Entry, at: path|linkpath, in: entry, origin: archive }
sinks:
  - { call: x|extract|c|create, at: arg0.cwd|C|file, kind: path }
