const SHORT_ECHO = /<\?=(?:(?!\?>|<\?)[^;]){1,2000}/g;
const TOKEN = /'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|[,()[\]{}]/gs;

/** The grammar takes one expression after `<?=`. Joining several prints the same. */
export function mend(text: string): string {
  return text.replace(SHORT_ECHO, (tag) => {
    let depth = 0;
    return tag.replace(TOKEN, (token) => {
      depth += Number('([{'.includes(token)) - Number(')]}'.includes(token));
      return token === ',' && depth === 0 ? '.' : token;
    });
  });
}
