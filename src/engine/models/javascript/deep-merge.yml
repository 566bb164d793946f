package: [deep-extend, merge-deep, mixin-deep, defaults-deep, assign-deep, deep-assign, merge, hoek, "@hapi/hoek"]
fixes:
  prototype: |
    Old releases of this library follow `__proto__`. Keep it up to date, and name the keys that you accept.

    ```js
    const { theme, language } = req.body;
    Object.assign(settings, { theme, language });
    ```
sinks:
  - { call: &merging [^, recursive|merge|applyToDefaults], at: arg1+, kind: prototype, severity: medium }
flows:
  - { call: *merging, from: args, keeps: true }
  - { call: *merging, from: arg1+, to: arg0, keeps: true }
