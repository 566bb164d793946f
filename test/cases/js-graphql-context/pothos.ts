import SchemaBuilder from '@pothos/core';
import { execSync } from 'child_process';
const builder = new SchemaBuilder({});
builder.queryField('a', (t) => t.string({ args: { h: t.arg.string() }, resolve: (_, a) => execSync(a.h) })); // expect: CWE-78
