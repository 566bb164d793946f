package: [got, ky, ky-universal]
types:
  Client: [^, got, stream, paginate, ^Client.extend|create.result, Got|KyInstance.new]
fixes:
  ssrf: |
    Check the host against a list of your own, or put input only after a fixed path.

    ```js
    await client.get(`https://api.example.com/items/${encodeURIComponent(id)}`);
    ```
sinks:
  - {
      on: Client,
      call: [^, get|post|put|patch|head|delete],
      at: [arg0, arg0.url],
      kind: ssrf,
      unless: { this|arg1.prefixUrl: true },
    }
  - { on: Client, call: extend|create, at: arg0.prefixUrl, kind: ssrf }
flows:
  # An instance keeps its options, so that conditions can read them.
  - { on: Client, call: extend|create, from: arg0, keeps: true }
