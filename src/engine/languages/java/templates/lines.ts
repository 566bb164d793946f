/** Replaces each match with code that starts on the same line, and drops the text between. */
export function translateMatches(text: string, pattern: RegExp, codeFor: (match: RegExpExecArray) => string): string {
  const breaksIn = (part: string) => part.split('\n').length - 1;
  let [code, end] = ['', 0];
  for (const match of text.matchAll(pattern)) {
    const own = codeFor(match);
    const missing = Math.max(0, breaksIn(match[0]) - breaksIn(own));
    code += `${'\n'.repeat(breaksIn(text.slice(end, match.index)))}${own} ${'\n'.repeat(missing)}`;
    end = match.index + match[0].length;
  }
  return code;
}

export function attributeOf(tag: string, name: string): string | undefined {
  const [, double, single] = new RegExp(`\\s${name}\\s*=\\s*(?:"([^"]*)"|'([^']*)')`).exec(tag) ?? [];
  return double ?? single;
}
