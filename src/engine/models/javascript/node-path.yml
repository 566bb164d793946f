package: [path, path/posix, path/win32, upath, pathe]
types:
  Paths: [^, posix, win32]
sanitisers:
  - { on: Paths, call: basename, clears: [path, ssrf, redirect] }
  - { on: Paths, call: extname, clears: [path, ssrf, redirect, prototype] }
flows:
  - { on: Paths, call: join|resolve|normalize, from: args, marks: normalised, joins: true }
  - { on: Paths, call: relative, from: arg1, marks: normalised }
  - { on: Paths, call: dirname|format, from: arg0 }
  - { on: Paths, call: parse, from: arg0, to: result.dir }
  - { on: Paths, call: parse, from: arg0, to: result.base|name|ext, clears: path }
guards:
  - { on: Paths, call: join|resolve|normalize|relative, check: through, subject: args, clears: path }
  - { on: Paths, call: dirname, check: through, subject: arg0, clears: path }
  - { on: Paths, call: extname, check: through, subject: arg0, clears: upload }
known:
  - { on: Paths, call: isAbsolute }
