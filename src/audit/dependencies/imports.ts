import type { Ecosystem } from '../../core/dependencies.ts';
import type { SnapshotFile } from '../../core/snapshot.ts';
import { readTextFile } from '../../engine/read/text-file.ts';
import { append, memo } from '../../engine/util.ts';
import type { Dependency } from './lockfiles/read.ts';

interface Syntax {
  files: RegExp;
  /** Its last group that matches holds a name, or several between commas. */
  imports: RegExp;
  separator: string;
  /** The names that a package's modules may start with. */
  namesOf(name: string): string[];
  /** Whether code that uses a package can be expected to import it by one of those names. */
  isCertain: boolean;
}

const MAX_BYTES = 2 * 1024 * 1024;

/** Well-known packages whose module can't be told from their name. */
const modules = new Map(
  Object.entries({
    pillow: 'PIL',
    beautifulsoup4: 'bs4',
    'scikit-learn': 'sklearn',
    'scikit-image': 'skimage',
    'opencv-python': 'cv2',
    'opencv-python-headless': 'cv2',
    djangorestframework: 'rest_framework',
    pycryptodome: 'Crypto',
    pycrypto: 'Crypto',
    pycryptodomex: 'Cryptodome',
    protobuf: 'google.protobuf',
    grpcio: 'grpc',
    gitpython: 'git',
    dnspython: 'dns',
    mysqlclient: 'MySQLdb',
    'com.google.guava:guava': 'com.google.common',
    'com.google.code.gson:gson': 'com.google.gson',
    'com.fasterxml.jackson.core:jackson-databind': 'com.fasterxml.jackson.databind',
    'log4j:log4j': 'org.apache.log4j',
  }),
);

function javaPackagesOf(name: string): string[] {
  const [group = '', artifact = ''] = name.split(':');
  const words = artifact.split('-');
  if (words[0] === 'commons') return [`org.apache.commons.${words[1]}`];
  // These groups hold many unrelated artifacts.
  return /^org\.(springframework|apache)$/.test(group) ? [`${group}.${words[1]}`] : [group];
}

const syntaxes: Record<Ecosystem, Syntax> = {
  npm: {
    files: /\.([cm]?[jt]sx?|vue|svelte|astro)$/,
    imports: /\b(?:from|import|require)\s{0,9}\(?\s{0,40}['"`]([\w@][^'"`\s,]{0,200})['"`]/g,
    separator: '/',
    namesOf: (name) => [name],
    isCertain: true,
  },
  PyPI: {
    files: /\.py$/,
    imports: /^[ \t]*(?:from +([\w.]+) +import|import +([\w., ]+))/gm,
    separator: '.',
    namesOf: (name) =>
      [name, name.replace(/^(python-|py-?|django-)|-(python|binary|py)$/g, '')].flatMap((each) =>
        ['_', '.', ''].map((joint) => each.replaceAll('-', joint)),
      ),
    isCertain: true,
  },
  Packagist: {
    files: /\.php$/,
    imports: /(?:\buse +\\?|[\s(]\\)([A-Z]\w*(?:\\\w+)*)/g,
    separator: '\\',
    namesOf: () => [],
    isCertain: true,
  },
  Go: {
    files: /\.go$/,
    imports: /^[ \t]*(?:import +)?(?:[\w.]+ +)?"([\w.~/-]+)"[ \t]*(?:\/\/.*)?$/gm,
    separator: '/',
    namesOf: (name) => [name],
    isCertain: true,
  },
  RubyGems: {
    files: /\.(rb|ru|rake)$/,
    imports: /\brequire[ (]+['"]([\w/.-]+)['"]/g,
    separator: '/',
    namesOf: (name) => [name, name.replaceAll('-', '/'), name.replace(/^(active|action)(?=[a-z])/, '$1_')],
    isCertain: false,
  },
  Maven: {
    files: /\.(java|kt|groovy|scala)$/,
    imports: /^[ \t]*import +(?:static +)?([\w.]+)/gm,
    separator: '.',
    namesOf: javaPackagesOf,
    isCertain: false,
  },
};

/** The files that import each name, or anything below it. */
function indexImports({ files: wanted, imports, separator }: Syntax, files: SnapshotFile[]): Map<string, string[]> {
  const index = new Map<string, string[]>();
  for (const file of files.filter(({ path }) => wanted.test(path))) {
    const names = new Set<string>();
    let code = '';
    try {
      code = readTextFile(file, MAX_BYTES)?.replace(/^[ \t]*(\/\/|#|\/?\*).*/gm, '') ?? '';
    } catch {
      // The engine lists a file that can't be read.
    }
    for (const match of code.matchAll(imports)) {
      for (const written of (match[2] ?? match[1] ?? '').toLowerCase().split(',')) {
        const parts = (written.trim().split(' ')[0] ?? '').split(separator, 12);
        for (const end of parts.keys()) names.add(parts.slice(0, end + 1).join(separator));
      }
    }
    for (const name of names) append(index, name, file.path);
  }
  return index;
}

/** Gives a file below the lockfile's folder that imports a package: false if none does, and null if we can't tell. */
export function importFinder(files: SnapshotFile[]): (dependency: Dependency) => string | false | null {
  const indexes = new Map<Ecosystem, Map<string, string[]>>();
  return ({ ecosystem, name, importedAs, location }) => {
    const syntax = syntaxes[ecosystem];
    const index = memo(indexes, ecosystem, () => indexImports(syntax, files));
    const folder = location.file.replace(/((^|(?<=\/))(requirements|gradle)\/)?[^/]*$/, '');
    const known = modules.get(name);
    const names = importedAs ?? [...syntax.namesOf(name), ...(known ? [known] : [])];
    const importer = names
      .flatMap((each) => index.get(each.toLowerCase()) ?? [])
      .find((path) => path.startsWith(folder));
    return importer ?? (syntax.isCertain && names.length > 0 ? false : null);
  };
}
