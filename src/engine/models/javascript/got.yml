package: got
types:
  Client: [^, got, stream, paginate, ^Client.extend.result, Got.new]
fixes:
  ssrf: |
    Check the host against a list of your own, or put input only after a fixed path. A `prefixUrl` alone is no defence: a full address replaces it.

    ```js
    await got(`https://api.example.com/items/${encodeURIComponent(id)}`, { followRedirect: false });
    ```
sinks:
  - {
      on: Client,
      call: [^, get|post|put|patch|head|delete],
      at: [arg0, arg0.url],
      kind: ssrf,
      softenedBy: args.agent|dnsLookup,
    }
  - { on: Client, call: extend, at: arg0.prefixUrl, kind: ssrf }
