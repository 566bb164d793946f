# Each of these takes a map of resolvers in the same form.
package:
  - graphql-tools
  - "@graphql-tools/schema"
  - "@graphql-tools/merge"
  - "@graphql-tools/utils"
  - "@apollo/server"
  - "@apollo/subgraph"
  - apollo-server
  - apollo-server-express
  - apollo-server-koa
  - apollo-server-lambda
  - apollo-server-micro
  - graphql-yoga
  - mercurius
types:
  Maker: [ApolloServer|GraphQLServer|makeExecutableSchema|addResolversToSchema|createSchema|buildSubgraphSchema]
  graphql#Resolvers: [^Maker.arg0.resolvers, mergeResolvers.arg0, IResolvers.new]
  express#Request: [ApolloServer.arg0.context.param0.req, standalone.startStandaloneServer.arg1.context.param0.req]
flows:
  - { call: mergeResolvers, from: arg0.element, keeps: true }
  # Each resolver is given the context.
  - on: Maker
    from: [arg0.context, arg0.context.return]
    to: &context [arg0.resolvers.*.*.param2, arg0.resolvers.element.*.*.param2]
    keeps: true
  - { on: Maker, from: arg0.resolvers, to: result.resolvers, keeps: true }
  - { call: standalone.startStandaloneServer, from: arg1.context.return, to: *context, keeps: true }
  - { call: express4.expressMiddleware, from: arg1.context.return, to: *context, keeps: true }
  - { call: createYoga, from: [arg0.context, arg0.context.return], to: arg0.schema.resolvers.*.*.param2, keeps: true }
routes:
  - { on: Maker, named: true, handlers: arg0.resolvers.*.* }
