language: php
package: GuzzleHttp
types:
  Client: [Client|ClientInterface.new]
sinks:
  - { on: Client, call: get|post|put|patch|delete|head|getAsync|postAsync, at: arg0:uri, kind: ssrf }
  - { on: Client, call: request|requestAsync, at: arg1:uri, kind: ssrf }
  - { call: Client, at: arg0.base_uri, kind: ssrf }
  - { call: Psr7.Request, at: arg1:uri, kind: ssrf }
hazards:
  - { call: Client, when: { arg0.verify: "false" }, kind: tls }
  - { on: Client, call: get|post|put|patch|delete|request, when: { last.verify: "false" }, kind: tls }
