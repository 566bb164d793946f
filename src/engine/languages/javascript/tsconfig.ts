import type { SourceTree } from '../language.ts';
import { folderOf, foldersUp, isJson, joinPath, mapPattern, readJson, stringsIn } from './manifests.ts';

interface Aliases {
  baseUrl?: string;
  paths?: unknown;
  /** The folder of the file that set `paths`. */
  pathsFolder?: string;
}

/** The import aliases of tsconfig.json and jsconfig.json files. */
export class PathAliases {
  private readonly byFolder = new Map<string, Aliases[]>();

  constructor(
    private readonly tree: SourceTree,
    private readonly locatePackageFile: (specifier: string) => string | undefined,
  ) {}

  /** The paths that a specifier may stand for, the likeliest first. */
  candidates(from: string, specifier: string): string[] {
    return foldersUp(folderOf(from))
      .flatMap((folder) => this.inFolder(folder))
      .flatMap(({ baseUrl, paths, pathsFolder = '' }) => [
        ...mapPattern(paths, specifier).map((target) => joinPath(baseUrl ?? pathsFolder, target)),
        ...(baseUrl === undefined ? [] : [joinPath(baseUrl, specifier)]),
      ]);
  }

  private inFolder(folder: string): Aliases[] {
    let aliases = this.byFolder.get(folder);
    if (!aliases) {
      const names = ['tsconfig.json', 'jsconfig.json', 'tsconfig.app.json', 'tsconfig.base.json'];
      aliases = names
        .map((name) => this.read(joinPath(folder, name), new Set()))
        .filter((a) => a.paths || 'baseUrl' in a);
      this.byFolder.set(folder, aliases);
    }
    return aliases;
  }

  private read(path: string, seen: Set<string>): Aliases {
    const config = seen.has(path) ? undefined : (readJson(this.tree, path) ?? readJson(this.tree, `${path}.json`));
    if (!config) return {};
    seen.add(path);
    const folder = folderOf(path);
    const aliases: Aliases = {};
    for (const parent of stringsIn(config.extends)) {
      const parentPath = parent.startsWith('.') ? joinPath(folder, parent) : this.locatePackageFile(parent);
      if (parentPath) Object.assign(aliases, this.read(parentPath, seen));
    }
    const { baseUrl, paths } = isJson(config.compilerOptions)
      ? config.compilerOptions
      : ({} as Record<string, unknown>);
    if (typeof baseUrl === 'string') aliases.baseUrl = joinPath(folder, baseUrl.replaceAll('\\', '/'));
    if (paths) Object.assign(aliases, { paths, pathsFolder: folder });
    return aliases;
  }
}
