language: python
package: [subprocess, commands]
fixes:
  command: |
    Pass the program and its arguments as a list, without `shell=True`, and never let input choose the program.

    ```python
    subprocess.run(["ping", "-c", "1", "--", host], check=True)
    ```
sinks:
  - { call: getoutput|getstatusoutput, at: arg0:cmd, kind: command }
  - {
      call: run|call|check_call|check_output|Popen,
      at: [arg0:args, arg0:args.0],
      kind: command,
      when: { arg:shell: true },
    }
  - { call: run|call|check_call|check_output|Popen, at: [arg0:args.0, arg:executable], kind: command, leading: true }
  - call: run|call|check_call|check_output|Popen
    at: arg0:args.2
    kind: command
    when:
      {
        arg0:args.element: [sh, bash, zsh, dash, "*/sh", "*/bash", cmd, cmd.exe, powershell],
        arg0:args.*: [-c, -lc, /c, -command],
      }
