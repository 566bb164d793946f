const MASK = '[masked]';

/** Each matches the secret alone. Every repeat is bounded or anchored, so no text makes one slow. */
const patterns = [
  /-----BEGIN [A-Z ]{0,30}PRIVATE KEY-----.*/gs,
  /\b(?:gh[pousr]_|github_pat_|glpat-|npm_|xox[a-z]-|[sr]k_(?:live|test)_|whsec_|sk-|AIza|SG\.)[\w.-]{16,}/g,
  /\b(?:AKIA|ASIA)[A-Z\d]{16}\b/g,
  /\beyJ[\w-]{8,2000}\.[\w-]{8,4000}\.[\w-]*/g,
  /(?<=:\/\/[^\s:/@]{0,100}:)[^\s/@]{1,200}(?=@)/g,
  /(?<=\b(?:Bearer|Basic) )(?=[a-z]{0,100}[\d_=+/])[\w.+/=-]{12,}/gi,
  /(?<=(?:passw(?:or)?d|pwd|secret|token|key)["']? ?[:=] ?["'`])[^"'`]{4,}/gi,
  /(?<=(?:passw(?:or)?d|pwd|secret|token|key)=)[^\s"'`&]{6,}/gi,
];

/** Names have few digits, and keep them together. */
function looksRandom(word: string): boolean {
  return (word.match(/\d+/g)?.length ?? 0) >= 4 && /[a-z]/i.test(word);
}

/** Hides what looks like a credential: known token forms, values of telling names, and long random words. */
export function maskSecrets(text: string): string {
  return patterns
    .reduce((masked, pattern) => masked.replace(pattern, MASK), text)
    .replace(/[a-z\d+]{24,}/gi, (word) => (looksRandom(word) ? MASK : word));
}
