import type { Linked } from '../../../link/link.ts';
import { type Adapter, type Endpoint, joinRoute } from '../../../routes/adapter.ts';
import { append } from '../../../util.ts';
import type { SourceTree } from '../../language.ts';
import { annotationsOn, baseNames, elementValues, membersOf } from './declared.ts';
import { guardsIn } from './security.ts';

const HANDLER = /^(?:do(Get|Post|Put|Patch|Delete|Head|Options)|service)\/2$/;

const elements = (xml: string, name: string) =>
  xml
    .split(`<${name}>`)
    .slice(1)
    .map((rest) => (rest.split(`</${name}>`)[0] ?? '').trim());

/** The paths that `web.xml` gives to each servlet, by its class's simple name. */
function describedPaths(tree: SourceTree): Map<string, string[]> {
  const paths = new Map<string, string[]>();
  for (const file of tree.paths.filter((path) => /(^|\/)web\.xml$/.test(path))) {
    const xml = tree.readText(file) ?? '';
    const nameIn = (entry: string) => elements(entry, 'servlet-name')[0];
    const classes = new Map(elements(xml, 'servlet').map((entry) => [nameIn(entry), elements(entry, 'servlet-class')]));
    for (const mapping of elements(xml, 'servlet-mapping')) {
      const name = classes.get(nameIn(mapping))?.[0]?.split('.').at(-1) ?? '';
      for (const pattern of elements(mapping, 'url-pattern')) append(paths, name, pattern);
    }
  }
  return paths;
}

function endpoints(linked: Linked, tree: SourceTree): Endpoint[] {
  const { program, constants } = linked;
  const described = describedPaths(tree);
  return membersOf(program).flatMap(({ method: handler, instance, field }) => {
    const match = HANDLER.exec(program.name(field));
    if (!match || baseNames(program, instance).length === 0) return [];
    const annotations = annotationsOn(program, instance);
    const servlet = annotations.find(({ name }) => name === 'WebServlet');
    const written = elementValues(linked, servlet, 'value', 'urlPatterns').map((value) => constants.text(value));
    return [...written, ...(described.get(handler.name.split('.')[0] ?? '') ?? [])].map((path) => ({
      method: match[1]?.toUpperCase() ?? 'ALL',
      path: joinRoute(path),
      framework: 'servlet',
      handler,
      guards: guardsIn(linked, annotations),
      schemas: new Map(),
    }));
  });
}

/** Servlets, at the paths that `@WebServlet` or `web.xml` gives them. */
export function servletsAdapter(tree: SourceTree): Adapter {
  return { endpoints: (linked) => endpoints(linked, tree) };
}
