import { exec } from 'node:child_process';
import { initTRPC } from '@trpc/server';
import { z } from 'zod';

const t = initTRPC.context<{ keeper?: string }>().create();
const signedIn = t.procedure.use(({ next }) => next());

const hives = t.router({
  rename: signedIn.input(z.object({ id: z.number(), name: z.string() })).mutation(({ input, ctx }) => {
    exec(`label ${input.name}`); // expect: CWE-78
    exec(`label ${input.id}`); // clean: CWE-78
    exec(`label ${ctx.keeper}`); // clean: CWE-78
  }),
});

export const router = t.router({
  hives,
  ping: t.procedure.input(z.string()).query((options) => exec(`ping ${options.input}`)), // expect: CWE-78
});
