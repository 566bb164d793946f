package: [glob, fast-glob, globby]
fixes:
  path: |
    Keep the pattern constant, and filter what it finds.

    ```js
    const files = (await glob('**/*.md', { cwd: folder })).filter((file) => file.includes(text));
    ```
sinks:
  - { call: [^, sync|glob|globSync|globby|globbySync], at: [arg0, arg1.cwd], kind: path, severity: medium }
