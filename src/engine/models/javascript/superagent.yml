package: superagent
types:
  Client: [^, agent.result]
  Request:
    [^Client.result, ^Client.*.result, ^Request.set|send|query|type|accept|auth|timeout|field|attach|redirects.result]
fixes:
  ssrf: |
    Keep the address constant, and pass input as its query.

    ```js
    await superagent.get('https://api.example.com/search').query({ term }).redirects(0);
    ```
sinks:
  - { on: Client, call: get|post|put|patch|head|del|delete|options, at: arg0, kind: ssrf }
  - { at: arg0|arg1, kind: ssrf }
