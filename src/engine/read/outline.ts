import { type Node, Parser } from 'web-tree-sitter';
import { extensionOf, frontEndFor } from '../languages/index.ts';
import { loadGrammar } from './grammar.ts';

const PARSE_LIMIT_MS = 5000;
/** What belongs to the declaration after it. */
const INTRODUCES = /comment|decorator|attribute_list/;
/** What goes on with the statement that holds it. */
const CONTINUES = /(block|body|clause|compound_statement|declaration_list)$/;

type IsTooLong = (lines: number, characters: number) => boolean;

function findStarts(root: Node, isTooLong: IsTooLong): Map<number, number> {
  const starts = new Map<number, number>();
  const pending: [Node, number][] = [[root, 0]];
  for (const [parent, depth] of pending) {
    let previous: { lastRow: number; introduces: boolean } | undefined;
    for (const node of parent.namedChildren) {
      const [row, lastRow] = [node.startPosition.row, node.endPosition.row];
      const isOnOwnLine = !previous || previous.lastRow < row;
      const isIntroduced = previous?.introduces && previous.lastRow + 1 === row;
      if (previous && isOnOwnLine && !isIntroduced && !CONTINUES.test(node.type)) starts.set(row, depth);
      if (isTooLong(lastRow - row + 1, node.endIndex - node.startIndex)) pending.push([node, depth + 1]);
      previous = { lastRow, introduces: isOnOwnLine && INTRODUCES.test(node.type) };
    }
  }
  return starts;
}

/**
 * The lines, from 0, on which a statement or a member starts with its comments, and how deeply each is nested. It
 * looks only inside those that are too long. Undefined for a language that the engine doesn't parse.
 */
export async function outlineOf(path: string, text: string, isTooLong: IsTooLong) {
  const extension = extensionOf(path);
  const frontEnd = frontEndFor(extension);
  const name = frontEnd?.translate ? undefined : frontEnd?.grammars[extension]?.[0];
  if (!name) return undefined;
  const grammar = await loadGrammar(name);
  const parser = new Parser().setLanguage(grammar);
  const deadline = performance.now() + PARSE_LIMIT_MS;
  const tree = parser.parse(text, null, { progressCallback: () => performance.now() > deadline });
  try {
    return tree ? findStarts(tree.rootNode, isTooLong) : undefined;
  } finally {
    tree?.delete();
    parser.delete();
  }
}
