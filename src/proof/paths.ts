import type { Route } from '../core/route.ts';

const HTTP_METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE', 'ALL'];

export function isHttpRoute({ method, path }: Pick<Route, 'method' | 'path'>): boolean {
  return HTTP_METHODS.includes(method) && /^[/*]/.test(path);
}

/** The name of the value that fills a route's wildcard. */
const REST = 'rest';

/** A route's path with each placeholder as `:name`, however its framework spells it. */
export function plainPath(path: string): string {
  return path
    .replace(/<(?:\w+:)?(\w+)>/g, ':$1')
    .replace(/\{(\w+)(?::[^}]*)?\}/g, ':$1')
    .replace(/(:\w+)(?:\([^)]*\))?[?*+]?/g, '$1')
    .replace(/[{}]/g, '')
    .replace(/\*(\w*)/g, (_written, name) => `:${name || REST}`)
    .replace(/^(?!\/)/, '/');
}

export function placeholdersOf(path: string): string[] {
  return [...plainPath(path).matchAll(/:(\w+)/g)].map(([, name = '']) => name);
}

/** It takes every path below some point, so it says little about which page is meant. */
export function isCatchAll(path: string): boolean {
  return path.includes('*');
}

/** The values of a route's placeholders in a real path, or undefined if the route doesn't take it. */
export function matchPath(routePath: string, path: string): Record<string, string> | undefined {
  const split = (text: string) => text.replace(/\/$/, '').split('/');
  const [wanted, given] = [split(plainPath(routePath)), split(path)];
  if (isCatchAll(routePath)) given.push(given.splice(wanted.length - 1).join('/'));
  if (wanted.length !== given.length) return undefined;
  const values: Record<string, string> = {};
  for (const [index, segment] of wanted.entries()) {
    const actual = given[index] ?? '';
    if (segment.startsWith(':'))
      values[segment.slice(1)] = new URLSearchParams(`value=${actual}`).get('value') ?? actual;
    else if (segment !== actual) return undefined;
  }
  return values;
}

/** Opening it may end a session or wipe the data that later checks need. */
export function looksDestructive(path: string): boolean {
  return /log_?-?(out|off)|sign_?-?out|delete|destroy|remove|reset|drop|wipe|shutdown|\b(create|init|setup|populate|seed)[_-]?(db|data)/i.test(
    path,
  );
}
