package: [set-value, dot-prop, object-path, dset, just-safe-set, jsonpointer, json-pointer, dottie]
fixes:
  prototype: |
    Old releases of this library follow `__proto__`, and any release lets the caller choose what is overwritten. Check the path against a list of your own.

    ```js
    if (!['theme.colour', 'theme.font'].includes(key)) throw new Error('Not allowed');
    ```
sinks:
  - { call: [^, set|setProperty|dset|ensureExists], at: arg1, kind: prototype, text: true, severity: medium }
flows:
  - { call: get|getProperty, from: arg0.*, keeps: true }
