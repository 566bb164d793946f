import { readFile } from 'node:fs/promises';
import type { DeploymentInstructions, Service } from '../../core/deployment.ts';
import type { Snapshot, SnapshotFile } from '../../core/snapshot.ts';
import { decodeText } from '../../core/text.ts';

const MAX_BYTES = 1024 * 1024;

/** What one kind of file says about running an app. */
export interface Draft {
  instructions: Partial<DeploymentInstructions>;
  /** What it needs that the sandbox can't run, or what couldn't be read. */
  problems: string[];
}

/** The files of one app, by their paths within its folder. */
export class Project {
  private readonly files: Map<string, SnapshotFile>;
  /** The least deep first. */
  readonly paths: string[];

  constructor({ files }: Snapshot, folder: string) {
    const own = files.filter(({ path }) => path.startsWith(folder));
    this.files = new Map(own.map((file) => [file.path.slice(folder.length), file]));
    this.paths = [...this.files.keys()].sort((a, b) => a.split('/').length - b.split('/').length);
  }

  find(...paths: string[]): string | undefined {
    return paths.find((path) => this.files.has(path));
  }

  /** Empty for a file that is missing, binary or huge. */
  async read(path: string): Promise<string> {
    const file = this.files.get(path);
    const text = file && file.size <= MAX_BYTES ? decodeText(await readFile(file.diskPath)) : undefined;
    return text?.replaceAll('\u00a0', ' ') ?? '';
  }
}

/** Sorts what an app's libraries talk to into the services that we have and those that we lack. */
export function servicesFor(libraries: string[], clients: Record<string, RegExp>) {
  const needed = Object.keys(clients).filter((name) => libraries.some((library) => clients[name]?.test(library)));
  const isProvided = (name: string): name is Service => name === 'postgres' || name === 'redis';
  return {
    services: needed.filter(isProvided),
    problems: needed
      .filter((name) => !isProvided(name))
      .map((name) => `The app seems to need ${name}. Only PostgreSQL and Redis are provided.`),
  };
}
