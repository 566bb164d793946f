package: lusca
hazards:
  - { when: { arg0.csrf: "false" }, kind: csrf }
