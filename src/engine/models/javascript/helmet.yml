package: [helmet, koa-helmet]
hazards:
  - {
      when: { arg0.contentSecurityPolicy|frameguard|xFrameOptions|hsts|strictTransportSecurity: "false" },
      kind: protection,
    }
