# Mercurius takes its resolvers as the options of a Fastify plugin.
package: fastify
types:
  graphql#Resolvers: [^App.register.arg1.resolvers]
routes:
  - { on: App, call: register, named: true, handlers: arg1.resolvers.*.* }
