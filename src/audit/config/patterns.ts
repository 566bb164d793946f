import picomatch from 'picomatch';

export type PathTest = (path: string) => boolean;

/** A path as people type it, in the form that snapshots use. */
export function tidyPath(typed: string): string {
  return typed.trim().normalize('NFC').replaceAll('\\', '/').replace(/^\.\//, '/');
}

function compile(pattern: string): PathTest {
  const tidy = tidyPath(pattern);
  const isAnchored = tidy.slice(0, -1).includes('/');
  // Parentheses are common in the folder names of routers, and never meant as a group.
  const glob = tidy.replace(/^\/|\/$/g, '').replace(/[()]/g, '\\$&');
  if (glob === '' || glob === '.') return () => true;
  const placed = isAnchored ? glob : `**/${glob}`;
  const isMatch = picomatch([placed, `${placed}/**`], { dot: true, nonegate: true, windows: false });
  return (path) => isMatch(path);
}

/** Patterns as in `.gitignore`: a folder covers its files, `!` makes an exception, and the last match wins. */
export function matchPaths(patterns: readonly string[]): PathTest {
  const tests = patterns.map((pattern) => ({
    isException: pattern.startsWith('!'),
    test: compile(pattern.replace(/^!/, '')),
  }));
  return (path) => tests.findLast(({ test }) => test(path))?.isException === false;
}
