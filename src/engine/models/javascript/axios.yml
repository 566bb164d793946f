package: axios
types:
  Client: [^, axios, ^Client.create.result, Axios|AxiosInstance.new]
fixes:
  ssrf: |
    Check the host against a list of your own, or put input only after a fixed path. A `baseURL` alone is no defence: a full address replaces it.

    ```js
    await axios.get(`https://api.example.com/items/${encodeURIComponent(id)}`, { maxRedirects: 0 });
    ```
sinks:
  - on: Client
    call: get|delete|head|options|post|put|patch|postForm|putForm|patchForm
    at: arg0
    kind: ssrf
    softenedBy: last.httpAgent|httpsAgent|lookup
    unless: { this.allowAbsoluteUrls: "false" }
  - { on: Client, call: [^, request], at: [arg0, arg0.url|baseURL], kind: ssrf }
  - { on: Client, call: create, at: arg0.baseURL, kind: ssrf }
  - { on: Client, call: get|delete|head|options, at: arg1.baseURL, kind: ssrf, when: { arg1.baseURL: true } }
  - { on: Client, call: post|put|patch, at: arg2.baseURL, kind: ssrf, when: { arg2.baseURL: true } }
flows:
  # An instance keeps its options, so that conditions can read them.
  - { on: Client, call: create, from: arg0, keeps: true }
