import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { nodeBuild, root } from './build-node.mjs';

// Outside dist/, which ships.
const outdir = join(root, 'node_modules/.cache/bench');
await build({ ...nodeBuild, entryPoints: ['bench/main.ts', 'bench/floor.ts', 'bench/peak-memory.ts'], outdir });
await import(pathToFileURL(join(outdir, 'main.js')));
