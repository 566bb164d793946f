package: [extend, node.extend, just-extend]
sinks:
  - { at: arg2+, kind: prototype, severity: medium, when: { arg0: "true" } }
flows:
  - { from: args, keeps: true }
