package: [http-proxy, http-proxy-middleware]
types:
  Proxy: [createProxyServer|createProxy|createServer.result]
fixes:
  ssrf: |
    Let the caller pick from targets of your own.

    ```js
    const target = targetsByName.get(name);
    if (target) proxy.web(req, res, { target });
    ```
sinks:
  - { on: Proxy, call: web|ws, at: arg2+.target|forward, kind: ssrf }
  - { call: createProxyServer|createProxy|createProxyMiddleware, at: [arg0.target, arg0.router.return], kind: ssrf }
