/** Whole lines of one file. */
export interface Span {
  line: number;
  endLine: number;
}

const MAX_LINES = 80;
const MAX_CHARACTERS = 4000;
const NO_BOUNDARY = Number.POSITIVE_INFINITY;

const CODE = /\.([cm]?[jt]sx?|py|rb|php|java|kt|go|rs|cs|swift|scala|c|cc|cpp|h|dart|json|s?css)$/i;
const HASH_COMMENTS = /\.(py|rb)$/i;
/** Comments, strings and brackets. Only what may span lines is matched across them. */
const C_TOKENS = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|`(?:[^`\\]|\\[\s\S])*`|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'/g;
const HASH_TOKENS = /#.*|"""[\s\S]*?(?:"""|$)|'''[\s\S]*?(?:'''|$)|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'/g;
/** A line that goes on with the statement before it. */
const CONTINUES = /^([)\]}{.?:|&+]|<\/|(else|elif|except|catch|finally|end|rescue)\b)/;
/** A line that belongs to the declaration after it. */
const INTRODUCES = /^(@|\/\/|\/\*|\*|#)/;
const INSIDE = '\0';

/** For each line of code, how deeply nested the statement is that starts there. */
function statementDepths(path: string, text: string): number[] {
  const marked = text.replace(HASH_COMMENTS.test(path) ? HASH_TOKENS : C_TOKENS, (token) =>
    token.replaceAll('\n', `\n${INSIDE}`),
  );
  let isIntroduced = false;
  return marked.split('\n').map((line) => {
    const code = line.trimStart();
    if (code.startsWith(INSIDE)) return NO_BOUNDARY;
    const isBoundary = code !== '' && !isIntroduced && !CONTINUES.test(code);
    isIntroduced = INTRODUCES.test(code);
    return isBoundary ? line.length - code.length : NO_BOUNDARY;
  });
}

/** In other text: headings first, then paragraphs, then lines by their indentation. */
function paragraphDepths(lines: string[]): number[] {
  return lines.map((line, index) => {
    const indent = line.search(/\S/);
    if (indent < 0) return NO_BOUNDARY;
    const isAfterGap = lines[index - 1]?.trim() === '';
    return isAfterGap && /^(#+ |\[)/.test(line) ? 0 : 2 * indent + (isAfterGap ? 1 : 2);
  });
}

/**
 * Cuts a file between its outermost statements, and inside one only if it is too long by itself. Comments and
 * decorators stay with what they describe. It needs no parser, so that counting a project's chunks is quick.
 */
export function cutIntoChunks(path: string, text: string): Span[] {
  const lines = text.replace(/\n+$/, '').split('\n');
  const depths = CODE.test(path) ? statementDepths(path, text) : paragraphDepths(lines);
  const spans: Span[] = [];
  for (let first = 0; first < lines.length; ) {
    let [limit, size] = [first + 1, lines[first]?.length ?? 0];
    for (; limit < lines.length && limit - first < MAX_LINES; limit++) {
      size += (lines[limit]?.length ?? 0) + 1;
      if (size > MAX_CHARACTERS) break;
    }
    // The last of the shallowest boundaries within reach.
    let end = limit;
    if (limit < lines.length)
      for (let at = limit - 1; at > first; at--) if ((depths[at] as number) < (depths[end] as number)) end = at;
    if (lines.slice(first, end).some((line) => line.trim() !== '')) spans.push({ line: first + 1, endLine: end });
    first = end;
  }
  return spans;
}
