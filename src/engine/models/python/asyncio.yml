language: python
package: asyncio
fixes:
  command: |
    Give the program and its arguments separately, so that no shell reads them.

    ```python
    process = await asyncio.create_subprocess_exec("ping", "-c", "1", "--", host)
    ```
sinks:
  - { call: [create_subprocess_shell, subprocess.create_subprocess_shell], at: arg0:cmd, kind: command }
  - { call: create_subprocess_exec, at: arg0, kind: command, leading: true }
flows:
  - { call: run|create_task|ensure_future|wait_for|shield, from: arg0, keeps: true }
  - { call: gather, from: args, to: result.element, keeps: true }
  - { call: to_thread, from: arg1, to: arg0.param0, keeps: true }
  - { call: to_thread, from: arg2, to: arg0.param1, keeps: true }
  - { call: to_thread, from: arg0.return, keeps: true }
  - { on: Any, call: run_in_executor, from: arg2, to: arg1.param0, keeps: true }
  - { on: Any, call: run_in_executor, from: arg3, to: arg1.param1, keeps: true }
  - { on: Any, call: run_in_executor, from: arg1.return, keeps: true }
  - { on: Any, call: submit|add_task, from: arg1, to: arg0.param0, keeps: true }
  - { on: Any, call: submit|add_task, from: arg2, to: arg0.param1, keeps: true }
