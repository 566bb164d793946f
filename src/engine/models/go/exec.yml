language: go
package: [os/exec, golang.org/x/sys/execabs]
fixes:
  command: |
    Name the program yourself, and pass each value as an argument of its own, so that no shell reads it.

    ```go
    out, err := exec.Command("ping", "-c", "1", "--", host).Output()
    ```
sinks:
  - { call: Command, at: arg0, kind: command, leading: true }
  - { call: CommandContext, at: arg1, kind: command, leading: true }
  - call: Command
    at: arg2
    kind: command
    when: { arg0: &shells [sh, bash, zsh, dash, ash, "*/sh", "*/bash", "*/zsh", cmd, cmd.exe, powershell, pwsh] }
    unless: { arg1: &scripts ["*.sh", "*.ps1", -file] }
  - { call: CommandContext, at: arg3, kind: command, when: { arg1: *shells }, unless: { arg2: *scripts } }
  - { call: Command, at: arg2, kind: code, when: { arg0: [python*, node, ruby, perl, php], arg1: [-c, -e, -r] } }
