import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { context } from 'esbuild';
import { skipBarrels } from './skip-barrels.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));
const ENTRY = 'web/main.tsx';
const ICON = 'web/app/logo.svg';

/** The page, pointing at this build's hashed files. */
async function renderPage({ outputs }) {
  const [script, { cssBundle }] = Object.entries(outputs).find(([, output]) => output.entryPoint === ENTRY);
  const icon = Object.keys(outputs).find((path) => path.endsWith('.svg') && ICON in outputs[path].inputs);
  const files = { script, styles: cssBundle, icon };
  const template = await readFile(join(root, 'web/index.html'), 'utf8');
  return template.replace(/%(\w+)%/g, (_, name) => `/assets/${basename(files[name])}`);
}

/** The server hands this copy to browsers that accept it. */
async function compressed({ path, contents }) {
  return { path: `${path}.gz`, contents: await promisify(gzip)(contents) };
}

// Assets first and the page last, so that a running server never hands out a page whose files are missing.
async function publish({ outputFiles, metafile }, folder) {
  const page = await renderPage(metafile);
  // The entry's style sheet holds every route's styles, so the copies made for each chunk are never loaded.
  const files = outputFiles.filter(({ path }) => !path.endsWith('.css') || page.includes(basename(path)));
  const text = files.filter(({ path }) => /\.(js|css)$/.test(path));
  files.push(...(await Promise.all(text.map(compressed))));
  const assets = join(folder, 'assets');
  await mkdir(assets, { recursive: true });
  await Promise.all(files.map(({ path, contents }) => writeFile(path, contents)));
  await writeFile(join(folder, 'index.html.new'), page);
  await rename(join(folder, 'index.html.new'), join(folder, 'index.html'));

  const current = new Set(files.map(({ path }) => basename(path)));
  const stale = (await readdir(assets)).filter((name) => !current.has(name));
  await Promise.all(stale.map((name) => rm(join(assets, name), { force: true })));
}

/** Builds the dashboard into dist/web. With `watch`, it builds again on each change until the result is disposed. */
export async function buildWeb({ watch = false } = {}) {
  const folder = join(root, 'dist/web');
  const builder = await context({
    absWorkingDir: root,
    entryPoints: [ENTRY],
    outdir: join(folder, 'assets'),
    publicPath: '/assets',
    entryNames: '[name]-[hash]',
    bundle: true,
    splitting: true,
    format: 'esm',
    target: ['chrome120', 'firefox125', 'safari17'],
    loader: { '.svg': 'file', '.webp': 'file' },
    define: { 'process.env.NODE_ENV': JSON.stringify(watch ? 'development' : 'production') },
    minify: !watch,
    sourcemap: watch,
    metafile: true,
    write: false,
    logLevel: 'warning',
    plugins: [
      skipBarrels,
      {
        name: 'publish',
        setup: (build) => build.onEnd((result) => (result.errors.length > 0 ? undefined : publish(result, folder))),
      },
    ],
  });
  try {
    await (watch ? builder.watch() : builder.rebuild());
  } finally {
    if (!watch) await builder.dispose();
  }
  return builder;
}
