language: python
package: flask_cors
hazards:
  - {
      call: CORS|cross_origin,
      when: { arg:supports_credentials: "true" },
      unless: { arg:origins|arg:resources: true },
      kind: cors,
    }
  - { call: CORS|cross_origin, when: { arg:supports_credentials: "true", arg:origins: "*" }, kind: cors }
