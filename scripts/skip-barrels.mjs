import { readFile } from 'node:fs/promises';
import { dirname, extname, join } from 'node:path';
import { translatePrimer } from './translate-primer.mjs';

const PRIMER_IMPORT = /^import \{([^}]+)\} from ['"](@primer\/(?:react(?:\/\w+)?|octicons-react))['"];/gm;

/** `a, b as c` gives `[a, a]` and `[b, c]`. */
function namesIn(list) {
  const names = list.split(',').map((name) => name.trim());
  return names
    .filter((name) => name && !name.startsWith('type '))
    .map((name) => [name.split(' ')[0], name.split(' ').at(-1)]);
}

/** The file that defines each of a barrel's exports, and its name there. */
async function readBarrel(path) {
  const text = await readFile(path, 'utf8');
  const locals = new Map();
  const exported = new Map();
  for (const [, verb, main, list = '', from] of text.matchAll(
    /^(import|export) (\w+)?,? ?(?:\{([^}]*)\})? from ['"](\..+)['"]/gm,
  )) {
    const names = [...(main ? [['default', main]] : []), ...namesIn(list)];
    for (const [name, alias] of names)
      (verb === 'import' ? locals : exported).set(alias, { name, file: join(dirname(path), from) });
  }
  for (const [local, alias] of namesIn(text.match(/^export \{([^}]+)\};/m)?.[1] ?? ''))
    exported.set(alias, locals.get(local));
  return exported;
}

/**
 * esbuild splits by file, so a page that imports one of Primer's parts through its index would load every part that
 * any page uses. This points each import at the part's own file.
 */
export const skipBarrels = {
  name: 'skip-barrels',
  setup(build) {
    const barrels = new Map();
    async function directImports(list, specifier, resolveDir) {
      if (!barrels.has(specifier)) {
        const resolved = build.resolve(specifier, { kind: 'import-statement', resolveDir });
        barrels.set(
          specifier,
          resolved.then(({ path }) => readBarrel(path)),
        );
      }
      const barrel = await barrels.get(specifier);
      const imports = namesIn(list).map(([wanted, alias]) => {
        const { name, file } = barrel.get(wanted) ?? { name: wanted, file: specifier };
        return `import { ${name} as ${alias} } from ${JSON.stringify(file)};`;
      });
      // The empty import keeps Primer's styles ahead of ours, and the newlines keep line numbers.
      return `import {} from '${specifier}';${imports.join('')}${list.replace(/[^\n]/g, '')}`;
    }

    build.onLoad({ filter: /(\.tsx?|[\\/]@primer[\\/]react[\\/].+\.js)$/ }, async ({ path }) => {
      const text = await readFile(path, 'utf8');
      // Only one plugin may load a file, so this one also translates it.
      let contents = translatePrimer(path, text);
      for (const [statement, list, specifier] of text.matchAll(PRIMER_IMPORT)) {
        const direct = await directImports(list, specifier, dirname(path));
        contents = contents.replace(statement, () => direct);
      }
      return contents === text ? undefined : { contents, loader: extname(path).slice(1) };
    });
  },
};
