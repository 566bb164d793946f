package: graphql
types:
  Resolver:
    - GraphQLFieldResolver.new
    - ^Resolvers.*.*
    - ^Resolvers.*.*.resolve|subscribe
    - ^Field.resolve|subscribe
  Resolvers: [IResolvers.new]
  Field: [GraphQLObjectType.arg0.fields.*, GraphQLObjectType.arg0.fields.result.*, GraphQLFieldConfig.new]
  RootValue: [graphql|execute.arg0.rootValue]
sources:
  # The schema fixes the arguments' types, so they carry no operators.
  - { at: [^Resolver.param1, ^RootValue.*.param0], in: argument }
routes:
  - {
      call: GraphQLObjectType,
      named: true,
      method: MUTATION,
      handlers: &fields [arg0.fields.*.resolve, arg0.fields.return.*.resolve],
      when: { arg0.name: "*Mutation" },
    }
  - { call: GraphQLObjectType, named: true, handlers: *fields }
