package: jwt-simple
hazards:
  - { call: decode, when: { arg2: "true" }, kind: jwt }
  - { call: encode|decode, at: arg1, kind: key }
