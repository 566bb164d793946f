const SHORT_ECHO = /<\?=(?:(?!\?>|<\?)[^;]){1,2000}/g;
const TOKEN = /'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|[,()[\]{}]/gs;

const CAST_OF_MATCH = /\((int|float|bool|string|array|object)\)(?=\s*match\s*\()/g;

/** The grammar can't cast a `match`. A sign makes a number of it too. */
const withoutCasts = (text: string) =>
  text.replace(CAST_OF_MATCH, (cast, type: string) => (/^(int|float|bool)$/.test(type) ? '+' : '').padEnd(cast.length));

/** The grammar takes one expression after `<?=`. Joining several prints the same. */
function withSingleEchoes(text: string): string {
  return text.replace(SHORT_ECHO, (tag) => {
    let depth = 0;
    return tag.replace(TOKEN, (token) => {
      depth += Number('([{'.includes(token)) - Number(')]}'.includes(token));
      return token === ',' && depth === 0 ? '.' : token;
    });
  });
}

/** The grammar takes a class's constant of this name for the keyword, so it is spelt another way wherever it is used. */
const withoutKeywords = (text: string) => text.replace(/(?<=\bconst\s|::)NAMESPACE\b/g, 'NAMESPAC_');

export const mend = (text: string) => withSingleEchoes(withoutCasts(withoutKeywords(text)));
