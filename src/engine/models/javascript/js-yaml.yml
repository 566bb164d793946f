package: js-yaml
fixes:
  deserialisation: |
    This schema builds functions from `!!js/function`. Use one that holds only data.

    ```js
    const settings = yaml.load(text, { schema: yaml.JSON_SCHEMA });
    ```
sinks:
  - { call: load|loadAll|safeLoad, at: arg0, kind: deserialisation, when: { last.schema: .DEFAULT_FULL_SCHEMA } }
  - call: load|loadAll
    at: arg0
    kind: deserialisation
    olderThan: { package: js-yaml, major: 4 }
    unless: { last.schema: true }
    fix: |
      Before version 4, `load` builds functions from `!!js/function`. Upgrade js-yaml, or use `safeLoad`.

      ```js
      const settings = yaml.safeLoad(text);
      ```
flows:
  - { call: load|loadAll|safeLoad|safeLoadAll, from: arg0, shape: any }
  - { call: dump|safeDump, from: arg0 }
