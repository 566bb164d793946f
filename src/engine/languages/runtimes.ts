import type { Adapter } from '../routes/adapter.ts';
import { expressValidatorAdapter } from './javascript/frameworks/express-validator.ts';
import { fastifyAdapter } from './javascript/frameworks/fastify.ts';
import { nestAdapter } from './javascript/frameworks/nest.ts';
import { nextAdapter } from './javascript/frameworks/next.ts';
import { JavaScriptResolver } from './javascript/resolve.ts';
import type { Resolver, SourceTree } from './language.ts';

/** How one language's files work together. It is apart from the front ends, which worker threads load. */
export interface Runtime {
  language: string;
  resolver(tree: SourceTree): Resolver;
  adapters(): Adapter[];
}

export const runtimes: Runtime[] = [
  {
    language: 'javascript',
    resolver: (tree) => new JavaScriptResolver(tree),
    adapters: () => [nextAdapter(), nestAdapter(), fastifyAdapter(), expressValidatorAdapter()],
  },
];
