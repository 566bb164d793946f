package: [express-graphql, graphql-http, graphql-http/lib/use/express, koa-graphql]
types:
  Maker: [^, graphqlHTTP|createHandler]
  graphql#RootValue: [^Maker.arg0.rootValue, ^Maker.arg0.result.rootValue]
routes:
  - { on: Maker, named: true, handlers: [arg0.rootValue.*, arg0.return.rootValue.*] }
