package: sharp
types:
  Image: [result, ^Image.*.result]
  <globals>#Rows: [^Image]
sinks:
  # What it reads is most often an upload's bytes, which can't be told from a path.
  - { on: Image, call: toFile, at: arg0, kind: path }
known:
  - { on: Image, call: "*" }
