package: [cors, "@koa/cors", "@fastify/cors"]
hazards:
  - { when: { arg0.origin: ["true", /.*/], arg0.credentials: true }, kind: cors }
