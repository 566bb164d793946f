package: [swig, swig-templates]
hazards:
  - { call: setDefaults|Swig, when: { arg0.autoescape: "false" }, kind: escaping }
