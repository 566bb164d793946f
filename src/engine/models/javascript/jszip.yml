package: jszip
types:
  Archive: [new, result, loadAsync.result, ^Archive.loadAsync.result]
  Entry: [^Archive.files.*, ^Archive.files.element, ^Archive.forEach.arg0.param1, ^Archive.file.result, JSZipObject.new]
sources:
  # JSZip takes `..` out of `name`.
  - { on: Entry, at: unsafeOriginalName, in: entry, origin: archive }
