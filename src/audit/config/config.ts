import type { Layer } from '../../core/coverage.ts';
import type { DeploySettings } from '../../core/deployment.ts';
import type { Severity } from '../../core/finding.ts';
import type { ModelText } from '../../engine/index.ts';
import { matchPaths, type PathTest } from './patterns.ts';
import type { AppSettings } from './schema.ts';

/** The settings of the root, or of one app. */
export interface Section {
  /** Empty for the root, and otherwise ends in a slash. */
  folder: string;
  settings: AppSettings;
}

function compile({ folder, settings }: Section) {
  const within = (patterns: string[] = []): PathTest => {
    const test = matchPaths(patterns);
    return (path) => path.startsWith(folder) && test(path.slice(folder.length));
  };
  return {
    folder,
    failOn: settings.fail_on,
    ignores: within(settings.ignore),
    includes: within(settings.include),
    ranks: Object.entries(settings.rules ?? {}).flatMap(([rule, ranks = []]) =>
      ranks.map(({ severity, paths = ['**'] }) => ({ rule, severity, covers: within(paths) })),
    ),
  };
}

/** Answers what `.proofline.yml` says about a path. The innermost app that has a say wins. */
export class Config {
  readonly requiredLayers: Layer[];
  /** The root and each app that has a `deploy`. */
  readonly deployments: { folder: string; settings: DeploySettings }[];
  /** Equal for two configs that say the same. */
  readonly identity: string;
  private readonly sections: ReturnType<typeof compile>[];

  constructor(
    sections: Section[] = [],
    readonly models: ModelText[] = [],
  ) {
    this.sections = sections.map(compile).sort((a, b) => a.folder.length - b.folder.length);
    this.identity = JSON.stringify([sections, models]);
    this.deployments = sections.flatMap(({ folder, settings }) =>
      settings.deploy ? [{ folder, settings: settings.deploy }] : [],
    );
    this.requiredLayers = sections.flatMap(({ settings }) => settings.require ?? []);
  }

  ignores(path: string): boolean {
    return this.sections.some(({ ignores }) => ignores(path));
  }

  /** Whether a path is read even if it looks like test, vendored or generated code. */
  includes(path: string): boolean {
    return this.sections.some(({ includes }) => includes(path));
  }

  failOn(path: string): Severity {
    return this.sections.findLast(({ folder, failOn }) => failOn && path.startsWith(folder))?.failOn ?? 'high';
  }

  /** The severity that the config gives a rule's findings in a file, if it gives one. */
  rank(rule: string, path: string): Severity | 'off' | undefined {
    const ranks = this.sections.flatMap((section) => section.ranks);
    return ranks.findLast((rank) => rank.rule === rule && rank.covers(path))?.severity;
  }
}
