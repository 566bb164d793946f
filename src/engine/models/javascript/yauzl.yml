package: yauzl
types:
  Archive: [open|fromBuffer|fromFd.args.param1, ZipFile.new, ^Archive.on|once.result]
  Entry: ["^Archive.on(entry).arg1.param0", Entry.new]
sources:
  # yauzl refuses names that lead out, unless it is told to leave them as bytes.
  - { on: Entry, at: [fileNameRaw, fileName.toString.result], in: entry, origin: archive }
sinks:
  - { call: open, at: arg0, kind: path }
