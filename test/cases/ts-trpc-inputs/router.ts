import { z } from 'zod';
import { execSync } from 'child_process';
import { createHTTPServer } from '@trpc/server/adapters/standalone';
import { router, procedure, authed, createContext } from './t';
export const app = router({
  a: authed.input(z.object({ n: z.string(), i: z.number() })).query(async ({ ctx, input: { n, i } }) => {
    await ctx.db.query(`select ${i}`);
    return ctx.db.query(`select ${n}`); // expect: CWE-89
  }),
  b: procedure.input(z.string()).mutation((o) => execSync(o.input)), // expect: CWE-78
  c: procedure.input(z.enum(['a'])).mutation((o) => execSync(o.input)),
  d: procedure.input(z.object({ a: z.string() })).input(z.object({ b: z.number() })).mutation(({ input }) => execSync(input.a)), // expect: CWE-78
  e: procedure.input(z.object({ a: z.number() })).input(z.object({ b: z.number() })).mutation(({ input }) => execSync('x' + input.a)),
});
createHTTPServer({ router: app, createContext });
