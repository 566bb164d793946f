package: [unzipper, unzip, unzip-stream]
types:
  Parser: [Parse.result|new, ^Parser.on|once.result]
  Entry: ["^Parser.on(entry).arg1.param0", ^Parser.element, Open.*.result.files.element, Entry|File.new]
sources:
  - { on: Entry, at: path, in: entry, origin: archive }
sinks:
  - { call: [Extract, Open.*.result.extract], at: arg0.path, kind: path }
  - { call: Open.file, at: arg0, kind: path }
