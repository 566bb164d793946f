import { initTRPC } from '@trpc/server';
import { Pool } from 'pg';
const pool = new Pool();
export const createContext = () => ({ db: pool });
const t = initTRPC.context<typeof createContext>().create();
export const { router, procedure } = t;
export const authed = t.procedure.use(({ next, ctx }) => next({ ctx }));
