import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { nodeBuild, root } from './build-node.mjs';

// Outside dist/, which ships.
const outdir = join(root, 'node_modules/.cache/screenshots');
await build({ ...nodeBuild, entryPoints: ['scripts/screenshots/main.ts'], outdir });
await import(pathToFileURL(join(outdir, 'main.js')));
