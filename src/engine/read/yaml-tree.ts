import { EVENT_ID, getScalarValue, parseEvents } from 'js-yaml';

/** A YAML value that knows where it is written. A scalar has `text`, a mapping `fields` and a sequence `items`. */
export interface YamlNode {
  text?: string;
  fields?: Map<string, YamlNode>;
  items?: YamlNode[];
  start: number;
  /** Where the key that names it starts. */
  keyStart?: number;
}

/** Each document's root. An alias shares its anchor's content, so nothing is expanded. It throws on invalid YAML. */
export function readYaml(text: string): YamlNode[] {
  const roots: YamlNode[] = [];
  const anchors = new Map<string, YamlNode>();
  const open: { node: YamlNode; key?: YamlNode }[] = [];
  for (const event of parseEvents(text, {})) {
    if (event.type === EVENT_ID.DOCUMENT) continue;
    if (event.type === EVENT_ID.POP) {
      open.pop();
      continue;
    }
    const anchor = event.anchorStart >= 0 ? text.slice(event.anchorStart, event.anchorEnd) : '';
    let node: YamlNode;
    if (event.type === EVENT_ID.ALIAS) node = { start: event.anchorStart, ...anchors.get(anchor) };
    else if (event.type === EVENT_ID.SCALAR) node = { text: getScalarValue(text, event), start: event.valueStart };
    else if (event.type === EVENT_ID.MAPPING) node = { fields: new Map(), start: event.start };
    else node = { items: [], start: event.start };
    if (anchor) anchors.set(anchor, node);

    const parent = open.at(-1);
    if (!parent) roots.push(node);
    else if (parent.node.items) parent.node.items.push(node);
    else if (!parent.key) parent.key = node;
    else {
      node.keyStart = parent.key.start;
      parent.node.fields?.set(parent.key.text ?? '', node);
      parent.key = undefined;
    }
    if (event.type === EVENT_ID.MAPPING || event.type === EVENT_ID.SEQUENCE) open.push({ node });
  }
  return roots;
}

export function fieldAt(node: YamlNode | undefined, ...keys: string[]): YamlNode | undefined {
  return keys.reduce((at, key) => at?.fields?.get(key), node);
}

export function fieldsOf(node: YamlNode | undefined): [string, YamlNode][] {
  return [...(node?.fields ?? [])];
}
