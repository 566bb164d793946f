import type { Ecosystem } from '../../core/dependencies.ts';

type Part = string | undefined;

const order = <Value>(a: Value, b: Value) => Number(a > b) - Number(a < b);
const isNumber = (part: Part): part is string => /^\d+$/.test(part ?? '');
const byNumber = (a = '0', b = '0') => order(BigInt(a), BigInt(b));

function compareLists(a: string[], b: string[], compare: (x: Part, y: Part) => number): number {
  for (let index = 0; index < Math.max(a.length, b.length); index++) {
    const result = compare(a[index], b[index]);
    if (result !== 0) return result;
  }
  return 0;
}

function compareSemanticLabels(a: string, b: string): number {
  if (!a || !b) return order(!a, !b);
  return compareLists(a.slice(1).split('.'), b.slice(1).split('.'), (x, y) => {
    if (x === undefined || y === undefined) return x === undefined ? -1 : 1;
    return isNumber(x) && isNumber(y) ? byNumber(x, y) : order(isNumber(y), isNumber(x)) || order(x, y);
  });
}

/** Each ecosystem's words, earliest first. `=` stands for the plain release, and `?` for any other word. */
const stages = {
  PyPI: ['dev', 'a alpha', 'b beta', 'c rc pre preview', '=', 'post rev r', '?'],
  Packagist: ['?', 'dev', 'a alpha', 'b beta', 'rc', '= stable', 'p pl patch'],
  Maven: ['a alpha', 'b beta', 'm milestone', 'rc cr', 'snapshot', '= ga final release', 'sp', '?'],
  RubyGems: ['?', '='],
};

function compareLabels(words: string[], a: string, b: string): number {
  const stageOf = (word: string) => words.findIndex((stage) => stage.split(' ').includes(word));
  const rankOf = (part = '=') => {
    if (isNumber(part)) return BigInt(part) === 0n ? stageOf('=') : words.length;
    return stageOf(part) < 0 ? stageOf('?') : stageOf(part);
  };
  const partsOf = (label: string) => label.toLowerCase().match(/\d+|[a-z]+/g) ?? [];
  return compareLists(partsOf(a), partsOf(b), (x, y) => {
    if (isNumber(x) && isNumber(y)) return byNumber(x, y);
    return order(rankOf(x), rankOf(y)) || (rankOf(x) === stageOf('?') ? order(x, y) : 0);
  });
}

function split(version: string): { numbers: string[]; label: string } {
  const [, epoch = '0', release = '0', label = ''] = /^v?(?:(\d+)!)?(\d+(?:\.\d+)*)?([^+]*)/i.exec(version) ?? [];
  return { numbers: [epoch, ...release.split('.')], label };
}

/** Negative if `a` is the earlier, as the ecosystem orders versions. */
export function compareVersions(ecosystem: Ecosystem, a: string, b: string): number {
  const [x, y] = [split(a), split(b)];
  const byRelease = compareLists(x.numbers, y.numbers, byNumber);
  if (byRelease !== 0) return byRelease;
  if (ecosystem === 'npm' || ecosystem === 'Go') return compareSemanticLabels(x.label, y.label);
  return compareLabels(stages[ecosystem], x.label, y.label);
}
