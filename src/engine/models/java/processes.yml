language: java
package: java
types:
  Runtime: [Runtime.new, Runtime.getRuntime.result]
  Builder: [ProcessBuilder.new, ^Builder.command|directory|inheritIO|redirectErrorStream.result]
fixes:
  command: |
    Name the program yourself, use no shell, and check each argument against what you expect.

    ```java
    if (!host.matches("[a-z0-9][a-z0-9.-]*")) throw new IllegalArgumentException();
    new ProcessBuilder("ping", "-c", "1", host).start();
    ```
sinks:
  # The second argument is the environment, through which a program can be made to load other code.
  - { on: Runtime, call: exec, at: arg1.element, kind: command }
  - { call: &starts [ProcessBuilder, ^Builder.command, ^Runtime.exec], at: arg0, kind: command }
  # Later words count unless the program is known, and is no shell.
  - { call: *starts, at: arg0.element, kind: command, unless: { arg0.<first>: true } }
  - call: *starts
    at: arg0.element
    kind: command
    when:
      { arg0.<first>: &shells [sh, bash, zsh, dash, "*/sh", "*/bash", "*/zsh", cmd, "*cmd.exe", powershell*, pwsh, …] }
  - { call: [ProcessBuilder, ^Builder.command], at: arg1+, kind: command, when: { arg0: *shells } }
  - { call: System.load|loadLibrary, at: arg0, kind: code }
  - { call: Class.forName, at: arg0, kind: code, severity: medium, leading: true }
