package: [micro, micro-compress]
types:
  http#Handler: [arg0, serve.arg0]
sources:
  - { at: json.result, in: body, shape: object }
  - { at: text|buffer.result, in: body }
sinks:
  - { call: send, at: arg2, kind: html, reply: html }
flows:
  - { from: arg0, keeps: true }
routes:
  - { call: [^, serve], method: ALL, handlers: arg0 }
