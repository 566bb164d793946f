package: express-jwt
hazards:
  - { call: [^, expressjwt], when: { arg0.algorithms.element: none }, kind: jwt }
  - { call: [^, expressjwt], at: arg0.secret, kind: key }
