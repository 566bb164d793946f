language: python
package: tarfile
types:
  Archive: [open|TarFile.result, TarFile.open.result]
fixes:
  path: |
    Use the filter that refuses names and links that lead out of the folder.

    ```python
    archive.extractall(folder, filter="data")
    ```
sources:
  - { at: [open|TarFile.result, TarFile.open.result], in: body, origin: archive }
sinks:
  - {
      on: Archive,
      call: extractall,
      at: this,
      kind: path,
      origins: archive,
      unless: { arg:filter: true, arg1:members: true },
    }
  - { on: Archive, call: extract, at: arg0:member, kind: path, origins: archive, unless: { arg:filter: true } }
  - { call: [open|TarFile, TarFile.open], at: arg0:name, kind: path, origins: request }
flows:
  - { on: Archive, call: getmembers|getnames|next, from: this }
known:
  - { on: Archive, call: extractfile|add|addfile|close }
