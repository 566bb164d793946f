package: [net, tls]
types:
  Connector: [^, Socket.new]
fixes:
  ssrf: |
    Let the caller pick from hosts of your own.

    ```js
    const host = hostsByName.get(name);
    if (host) net.connect({ host, port: 25 });
    ```
sinks:
  - { on: Connector, call: connect|createConnection, at: [arg0.host, arg1], kind: ssrf }
guards:
  - { call: isIP|isIPv4|isIPv6, check: safe, subject: arg0, clears: [sql, nosql, command, code, path, html, template] }
