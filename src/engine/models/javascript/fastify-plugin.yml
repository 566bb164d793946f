package: fastify-plugin
types:
  fastify#Plugin: [arg0, fastifyPlugin.arg0]
flows:
  - { call: [^, fastifyPlugin], from: arg0, keeps: true }
