import { posix } from 'node:path';
import { DomUtils, parseDocument } from 'htmlparser2';
import { parse } from 'smol-toml';
import { type Entry, errorAt, linesOf, type Reader } from './entry.ts';

type Element = ReturnType<typeof DomUtils.getElementsByTagName>[number];

const MAX_DEPTH = 8;
const MAX_VALUE = 300;

/** Not a range, a wildcard or a variable that isn't set here. */
const exact = (version: string | undefined) => /^\[?(\d[\w.-]*)(?:\]|!!)?$/.exec(version ?? '')?.[1];

function expand(text: string, lookUp: (name: string) => string | undefined): string {
  let result = text;
  for (let depth = 0; depth < MAX_DEPTH && result.length < MAX_VALUE; depth++)
    result = result.replace(/\$\{([^}]+)\}|\$([\w.]+)/g, (whole, braced, bare) => lookUp(braced ?? bare) ?? whole);
  return result;
}

function below(parent: Element | undefined, ...names: string[]): Element[] {
  const childrenOf = (each: Element, name: string) =>
    each.children.filter((child): child is Element => 'name' in child && (name === '*' || child.name === name));
  return names.reduce((level, name) => level.flatMap((each) => childrenOf(each, name)), parent ? [parent] : []);
}

function textAt(parent: Element | undefined, ...names: string[]): string | undefined {
  const [element] = below(parent, ...names);
  return element && DomUtils.textContent(element).trim();
}

function projectOf(text: string): Element | undefined {
  return DomUtils.getElementsByTagName(
    'project',
    parseDocument(text, { xmlMode: true, withStartIndices: true }),
    true,
    1,
  )[0];
}

/** A project, then those of its parents that are in the tree. */
function lineageOf(project: Element, neighbour: Parameters<Reader>[1]): Element[] {
  const lineage = [project];
  for (let folder = '.'; lineage.length < MAX_DEPTH; ) {
    const [parent] = below(lineage.at(-1), 'parent');
    const path = posix.join(folder, (textAt(parent, 'relativePath') ?? '..').replace(/pom\.xml$/, ''));
    const next = parent && projectOf(neighbour(posix.join(path, 'pom.xml')) ?? '');
    if (!next || textAt(next, 'artifactId') !== textAt(parent, 'artifactId')) break;
    lineage.push(next);
    folder = path;
  }
  return lineage;
}

export const readMaven: Reader = (text, neighbour) => {
  const project = projectOf(text);
  if (!project || !/<\/project\s*>/.test(text)) throw new Error('it has no whole <project>');
  const lineage = lineageOf(project, neighbour).reverse();
  const properties = new Map(
    lineage.flatMap((each) => below(each, 'properties', '*')).map((each) => [each.name, textAt(each)]),
  );
  for (const name of ['version', 'groupId'])
    properties.set(`project.${name}`, textAt(project, name) ?? textAt(project, 'parent', name));
  const field = (element: Element, name: string) => expand(textAt(element, name) ?? '', (key) => properties.get(key));
  const nameOf = (element: Element) => `${field(element, 'groupId')}:${field(element, 'artifactId')}`;
  const managed = new Map(
    lineage
      .flatMap((each) => below(each, 'dependencyManagement', 'dependencies', 'dependency'))
      .map((each) => [nameOf(each), field(each, 'version')]),
  );
  return [project, ...below(project, 'profiles', 'profile')]
    .flatMap((each) => below(each, 'dependencies', 'dependency'))
    .filter((each) => !textAt(each, 'version')?.startsWith('${project.'))
    .map((each) => ({
      name: nameOf(each),
      version: exact(field(each, 'version') || managed.get(nameOf(each))),
      start: (below(each, 'artifactId')[0] ?? each).startIndex ?? 0,
    }));
};

export const readGradleLock: Reader = (text) =>
  [...linesOf(text)].flatMap(({ line, start }) => {
    if (/^\s*(#|empty=|$)/.test(line)) return [];
    const [, name, version] = /^\s*([\w.-]+:[\w.-]+):([^=\s]+)/.exec(line) ?? [];
    if (!name) throw errorAt(text, start, "this isn't an entry of a Gradle lockfile");
    return [{ name, version: exact(version), start }];
  });

const CONFIGURATION =
  /\b(\w{0,40}([iI]mplementation|[aA]pi|[cC]ompile|[rR]untime)(Only)?|classpath|annotationProcessor)[\s(]+/g;
const COORDINATES = /^['"]([\w.-]+:[\w.-]+)(?::([^'":@]+))?[^'"]*['"]/;
const STRING_OR_COMMENT = /"[^"\n]*"|'[^'\n]*'|\/\/.*|\/\*[\s\S]*?(\*\/|$)/g;

export const readGradleBuild: Reader = (text, neighbour) => {
  const code = text.replace(STRING_OR_COMMENT, (part) => (part[0] === '/' ? part.replace(/[^\n]/g, ' ') : part));
  const settings = [neighbour('../gradle.properties'), neighbour('gradle.properties'), code].join('\n');
  const variables = new Map(
    [...settings.matchAll(/\b(\w+)[ \t]*=[ \t]*['"]?(\d[\w.+-]*)/g)].map(([, name, value]) => [name, value]),
  );
  return [...code.matchAll(CONFIGURATION)].flatMap(({ 0: opening, index }): Entry[] => {
    const start = index + opening.length;
    const rest =
      code
        .slice(start, start + MAX_VALUE)
        .replace(/,\s+/g, ', ')
        .split('\n')[0] ?? '';
    const named = (key: string) => new RegExp(`\\b${key} *[:=] *['"]([^'"]+)`).exec(rest)?.[1];
    const [, name = named('group') && `${named('group')}:${named('name')}`, written = named('version')] =
      COORDINATES.exec(rest) ?? [];
    const version = exact(expand(written ?? '', (key) => variables.get(key.split('.').at(-1))));
    return name ? [{ name, version, start }] : [];
  });
};

type Table = Record<string, unknown>;
const tableOf = (value: unknown) => (typeof value === 'object' && value !== null ? (value as Table) : {});

export const readGradleCatalogue: Reader = (text) => {
  const { versions, libraries } = parse(text);
  const stated = (value: unknown) =>
    [value, ...['strictly', 'require', 'prefer'].map((key) => tableOf(value)[key])]
      .map((each) => (typeof each === 'string' ? exact(each) : undefined))
      .find(Boolean);
  const starts = new Map<string, number>();
  let section = '';
  for (const { line, start } of linesOf(text)) {
    if (line.trim().startsWith('[')) section = line;
    if (section.includes('libraries')) starts.set(/[\w-]+/.exec(line)?.[0] ?? '', start);
  }
  return Object.entries(tableOf(libraries)).map(([key, library]) => {
    const { module, group, name, version } = tableOf(library);
    const parts = (typeof library === 'string' ? library : String(module ?? `${group}:${name}`)).split(':');
    const written = parts[2] ?? tableOf(versions)[String(tableOf(version).ref)] ?? version;
    return { name: parts.slice(0, 2).join(':'), version: stated(written), start: starts.get(key) ?? 0 };
  });
};
