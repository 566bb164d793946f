package: undici
types:
  <globals>#Fetch: [fetch]
fixes:
  ssrf: |
    Keep the origin constant, and put input only in the path, encoded.

    ```js
    await request(`https://api.example.com/items/${encodeURIComponent(id)}`);
    ```
sinks:
  - {
      call: request|stream|pipeline|connect|upgrade|Client|Pool|WebSocket,
      at: arg0,
      kind: ssrf,
      softenedBy: arg1.dispatcher,
    }
