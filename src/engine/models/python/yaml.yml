language: python
package: yaml
fixes:
  deserialisation: |
    Use the safe loader, which builds only plain values.

    ```python
    settings = yaml.safe_load(text)
    ```
sinks:
  - { call: unsafe_load|unsafe_load_all, at: arg0:stream, kind: deserialisation }
  - { call: full_load|full_load_all, at: arg0:stream, kind: deserialisation, severity: medium }
  - {
      call: load|load_all,
      at: arg0:stream,
      kind: deserialisation,
      unless: { arg1:Loader: [.SafeLoader, .CSafeLoader, .BaseLoader, .CBaseLoader] },
    }
flows:
  - { call: safe_load|safe_load_all|load|load_all, from: arg0:stream, shape: any }
