package: [xpath, xpath.js]
sinks:
  - { call: [select|select1|parse|evaluate, useNamespaces.result], at: arg0, kind: xpath }
  - { at: arg1, kind: xpath }
