language: python
package: [requests, httpx, urllib3, niquests, curl_cffi]
types:
  Client: [^, api, Session|session|Client|AsyncClient|PoolManager.result|new, sessions.Session.result|new]
fixes:
  ssrf: |
    Fix the host in your code and pass input only in the path or the query, or check the host against a list of your own.

    ```python
    if urlsplit(url).hostname not in ALLOWED_HOSTS:
        raise ValueError("unknown host")
    ```
  tls: |
    Leave `verify` on. For a private certificate, pass the path of the one to trust.

    ```python
    requests.get(url, verify="internal-ca.pem")
    ```
sinks:
  - { on: Client, call: get|post|put|patch|delete|head|options, at: arg0:url, kind: ssrf }
  - { on: Client, call: request|stream|urlopen|Request|build_request, at: arg1:url, kind: ssrf }
  - { call: Client|AsyncClient, at: arg:base_url, kind: ssrf }
hazards:
  - {
      on: Client,
      call: get|post|put|patch|delete|head|request|Client|AsyncClient,
      when: { arg:verify: "false" },
      kind: tls,
    }
  - { on: Client, set: verify, when: { value: "false" }, kind: tls }
  - { call: PoolManager, when: { arg:cert_reqs: [CERT_NONE, .CERT_NONE] }, kind: tls }
