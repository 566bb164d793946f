package: adm-zip
types:
  Archive: [new, result]
  Entry: [^Archive.getEntries.result.element, ^Archive.forEach.arg0.param0, IZipEntry.new]
sources:
  - { on: Entry, at: entryName, in: entry, origin: archive }
sinks:
  - { on: Archive, call: extractAllTo|extractAllToAsync|writeZip|addLocalFile|addLocalFolder, at: arg0, kind: path }
  - { on: Archive, call: extractEntryTo, at: arg1, kind: path }
known:
  - { on: Archive, call: readFile|readAsText|getEntry }
