package: chrome-remote-interface
types:
  Client: [result, args.param0]
sinks:
  - { on: Client, call: [Page.navigate, Target.createTarget], at: arg0.url, kind: ssrf }
  - { call: New, at: arg0.url, kind: ssrf }
  - { on: Client, call: Runtime.evaluate, at: arg0.expression, kind: code, severity: high }
