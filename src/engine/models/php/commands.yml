language: php
package: <globals>
fixes:
  command: |
    Quote each value, or give `proc_open` a list, which needs no shell.

    ```php
    exec('ping -c 1 -- ' . escapeshellarg($host), $lines);
    ```
sinks:
  - { call: exec|system|passthru|shell_exec|popen|proc_open|pcntl_exec|expect_popen, at: arg0:command, kind: command }
  - { call: ssh2_exec, at: arg1, kind: command }
sanitisers:
  - { call: escapeshellarg|escapeshellcmd, clears: command }
