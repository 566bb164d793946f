language: ruby
package: Pathname
types:
  Path: [new, ^Path.join|cleanpath|expand_path|realpath|/.result]
sinks:
  - {
      on: Path,
      call: read|binread|readlines|open|write|binwrite|delete|unlink|rmtree|mkpath|children,
      at: this,
      kind: path,
    }
flows:
  - { from: arg0 }
  - { on: Path, call: join|/, from: [this, args] }
  - { on: Path, call: cleanpath|expand_path|realpath, from: this, marks: normalised }
  - { on: Path, call: basename, from: this, clears: path }
