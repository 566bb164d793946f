language: go
package: [archive/zip, archive/tar]
types:
  Archive: [OpenReader|NewReader.result, Reader|ReadCloser.new]
  Entry: [^Archive.File.element, ^Archive.Next.result, File.new]
sources:
  - { on: Entry, at: Name|Linkname, in: body, origin: archive }
