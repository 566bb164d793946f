const { exec } = require('node:child_process');
const { ApolloServer } = require('@apollo/server');
const { graphqlHTTP } = require('express-graphql');
const { GraphQLObjectType, GraphQLString } = require('graphql');

const resolvers = {
  Query: {
    hive: (parent, { name }) => exec(`find-hive ${name}`), // expect: CWE-78
    yard: (parent, args, context) => exec(`find-yard ${context.yard}`), // clean: CWE-78
  },
  Mutation: {
    rename(parent, args) {
      exec(`label ${args.input.name}`); // expect: CWE-78
    },
  },
};
new ApolloServer({ typeDefs: '', resolvers });

graphqlHTTP({ rootValue: { ping: ({ host }) => exec(`ping ${host}`) } }); // expect: CWE-78

new GraphQLObjectType({
  name: 'Query',
  fields: () => ({
    scale: { type: GraphQLString, resolve: (parent, { id }) => exec(`weigh ${id}`) }, // expect: CWE-78
  }),
});
