language: ruby
package: [File, IO]
fixes:
  path: |
    Keep only the last part of the name, or resolve the path and refuse it unless it is still inside your folder.

    ```ruby
    File.read(File.join(FOLDER, File.basename(name)))
    ```
  command: Pass the program and its arguments as an array, as in `IO.popen(["ping", "--", host])`.
sinks:
  - {
      call: [^, open|read|binread|readlines|foreach|write|binwrite|delete|unlink|truncate|readlink],
      at: arg0,
      kind: path,
    }
  - { call: rename|symlink|link, at: [arg0, arg1], kind: path }
  - { call: popen, at: [arg0, arg0.0], kind: command }
sanitisers:
  - { call: basename|extname, clears: path }
flows:
  - { call: join, from: args, joins: true }
  - { call: expand_path|absolute_path|realpath, from: args, marks: normalised }
  - { call: dirname, from: arg0 }
known:
  - { call: exist?|file?|directory?|size|mtime }
