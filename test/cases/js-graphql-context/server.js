const { ApolloServer } = require('@apollo/server');
const { startStandaloneServer } = require('@apollo/server/standalone');
const { buildSchema } = require('graphql');
const { createHandler } = require('graphql-http/lib/use/express');
const knex = require('knex')({});
const cp = require('child_process');
const users = { Query: { u: (_, { n }, { db }) => db.raw(`select ${n}`) } }; // expect: CWE-89
const posts = { Mutation: { async p(_, args) { return knex('p').whereRaw('a = ' + args.input.a); } } }; // expect: CWE-89
const safe = { Query: { s: (_, { n }) => knex('p').whereRaw('a = ?', [n]), i: (_, { id }) => knex.raw('select ' + id) } };
const server = new ApolloServer({ typeDefs: `type Query { i(id: Int!): String }`, resolvers: [users, posts, safe] });
startStandaloneServer(server, { context: async () => ({ db: knex }) });
createHandler({ schema: buildSchema(''), rootValue: { ping: ({ h }) => cp.execSync('ping ' + h) } }); // expect: CWE-78
