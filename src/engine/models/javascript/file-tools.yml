# Small libraries whose first argument is a path.
package: [rimraf, mkdirp, make-dir, del, jsonfile, write-file-atomic]
sinks:
  - call:
      [
        ^,
        sync|rimraf|rimrafSync|mkdirp|mkdirpSync|makeDirectory|deleteAsync|deleteSync|readFile|readFileSync|writeFile|writeFileSync,
      ]
    at: arg0
    kind: path
