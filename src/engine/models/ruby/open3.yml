language: ruby
package: [Open3, Process, PTY]
fixes:
  command: Pass the program and its arguments separately, as in `Open3.capture2("ping", "--", host)`.
sinks:
  - { call: &runs capture2|capture2e|capture3|popen2|popen2e|popen3|pipeline|spawn|exec, at: arg0, kind: command }
  - { call: *runs, at: arg2, kind: command, when: { arg0: [sh, bash, zsh, "*/sh", "*/bash"], arg1: [-c, -lc] } }
