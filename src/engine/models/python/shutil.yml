language: python
package: shutil
fixes:
  path: |
    Resolve the path, and refuse it unless it is still inside your folder.

    ```python
    path = (UPLOADS / name).resolve()
    if not path.is_relative_to(UPLOADS):
        raise PermissionError(name)
    ```
sinks:
  - { call: copy|copy2|copyfile|copytree|move, at: [arg0:src, arg1:dst], kind: path }
  - { call: rmtree, at: arg0:path, kind: path }
  - { call: unpack_archive, at: arg1:extract_dir, kind: path }
known:
  - { call: copyfileobj|which }
