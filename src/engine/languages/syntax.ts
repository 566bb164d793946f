import type { Language as Grammar, Tree, TreeCursor } from 'web-tree-sitter';
import type { Span } from '../ir/module-builder.ts';

const NO_CHILDREN: SyntaxNode[] = [];

/** A plain copy of a parser's node. Each access to the parser's own crosses into WASM, so we copy once. */
export class SyntaxNode implements Span {
  children = NO_CHILDREN;

  constructor(
    readonly type: string,
    readonly field: string | null,
    readonly start: number,
    readonly end: number,
  ) {}

  get(field: string): SyntaxNode | undefined {
    for (const child of this.children) if (child.field === field) return child;
    return undefined;
  }

  find(type: string): SyntaxNode | undefined {
    for (const child of this.children) if (child.type === type) return child;
    return undefined;
  }
}

/** Which parts of a grammar's trees a front end needs. */
export interface SyntaxFilter {
  /** Left out, with all that they hold. */
  dropped: string[];
  /** Kept without their children. */
  leaves: string[];
  /** The keywords and operators to keep, and the nodes to keep them in. */
  tokens: string[];
  tokenParents: string[];
  /** Nodes whose children have no field names, so that we needn't ask for them. */
  lists?: string[];
  /** Nodes that hold no running code, so that a syntax error in one loses nothing. */
  inert: string[];
}

export interface SyntaxTree {
  root: SyntaxNode;
  /** The parts that didn't parse. */
  errors: Span[];
}

const [DROP, TOKEN, LEAF, BRANCH] = [0, 1, 2, 3];

/** Makes a function that copies the trees of one grammar. */
export function treeCopier(grammar: Grammar, filter: SyntaxFilter): (tree: Tree) => SyntaxTree {
  const tokenParents = new Set(filter.tokenParents);
  const lists = new Set(filter.lists);
  const inert = new Set(filter.inert);
  const treatments = Array.from(grammar.types, (type, id) => {
    if (!grammar.nodeTypeIsNamed(id)) return filter.tokens.includes(type) ? TOKEN : DROP;
    if (filter.dropped.includes(type)) return DROP;
    return filter.leaves.includes(type) ? LEAF : BRANCH;
  });

  function copyChildren(cursor: TreeCursor, root: SyntaxNode, errors: Span[] | undefined): void {
    const ancestors: SyntaxNode[] = [];
    let parent = root;
    for (;;) {
      const id = cursor.nodeTypeId;
      const treatment = treatments[id] ?? BRANCH;
      const type = grammar.types[id] ?? 'ERROR';
      if (errors && (type === 'ERROR' || cursor.nodeIsMissing)) {
        const isLost = !inert.has(parent.type) && !ancestors.some((node) => inert.has(node.type));
        if (isLost) errors.push({ start: cursor.startIndex, end: cursor.endIndex });
      }
      if (treatment > TOKEN || (treatment === TOKEN && tokenParents.has(parent.type))) {
        const field = lists.has(parent.type) ? null : cursor.currentFieldName;
        const node = new SyntaxNode(type, field, cursor.startIndex, cursor.endIndex);
        if (parent.children === NO_CHILDREN) parent.children = [node];
        else parent.children.push(node);
        if (treatment === BRANCH && cursor.gotoFirstChild()) {
          ancestors.push(parent);
          parent = node;
          continue;
        }
      }
      while (!cursor.gotoNextSibling()) {
        const above = ancestors.pop();
        if (!above) return;
        cursor.gotoParent();
        parent = above;
      }
    }
  }

  return (tree) => {
    const { type, startIndex, endIndex, hasError } = tree.rootNode;
    const root = new SyntaxNode(type, null, startIndex, endIndex);
    const errors: Span[] = type === 'ERROR' ? [{ start: startIndex, end: endIndex }] : [];
    const cursor = tree.walk();
    if (cursor.gotoFirstChild()) copyChildren(cursor, root, hasError ? errors : undefined);
    cursor.delete();
    return { root, errors };
  };
}
