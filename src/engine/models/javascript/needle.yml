package: needle
fixes:
  ssrf: |
    Keep the host constant, or check it against a list of your own.

    ```js
    await needle('get', `https://api.example.com/items/${encodeURIComponent(id)}`);
    ```
sinks:
  - { call: get|head|post|put|patch|delete, at: arg0, kind: ssrf }
  - { call: [^, request], at: arg1, kind: ssrf }
