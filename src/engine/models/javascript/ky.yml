package: [ky, ky-universal]
types:
  Client: [^, ^Client.extend|create.result, KyInstance.new]
fixes:
  ssrf: |
    Fix the host with `prefixUrl`, and encode what goes into the path.

    ```js
    await ky.get(`items/${encodeURIComponent(id)}`, { prefixUrl: 'https://api.example.com' });
    ```
sinks:
  - {
      on: Client,
      call: [^, get|post|put|patch|head|delete],
      at: arg0,
      kind: ssrf,
      unless: { this|arg1.prefixUrl: true },
    }
  - { on: Client, call: extend|create, at: arg0.prefixUrl, kind: ssrf }
flows:
  # An instance keeps its options, so that conditions can read them.
  - { on: Client, call: extend|create, from: arg0, keeps: true }
