export const MASK = '[masked]';

/** Masking shorter values, or these, would hide no secret and leave logs unreadable. */
const MIN_LENGTH = 4;
const PLAIN_WORDS = /^(true|false|null|none|test|info|debug|local|localhost|development|production)$/i;

function spellings(value: string): string[] {
  const password = /^[\w+.-]+:\/\/[^/:@]*:([^@]+)@/.exec(value)?.[1] ?? '';
  const parts = [value, password, ...value.split(/[\r\n]+/)].map((part) => part.trim());
  return parts
    .filter((part) => part.length >= MIN_LENGTH && !PLAIN_WORDS.test(part))
    .flatMap((part) => [
      part,
      JSON.stringify(part).slice(1, -1),
      encodeURIComponent(Buffer.from(part).toString()),
      new URLSearchParams({ part }).toString().slice('part='.length),
      part.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;').replaceAll('"', '&quot;'),
      Buffer.from(part).toString('base64').replace(/=+$/, ''),
    ]);
}

/** Hides secret values in text, also where they were escaped for JSON, a URL or HTML, or put in base64. */
export class Masker {
  private known: string[] = [];

  constructor(values: string[] = []) {
    this.add(...values);
  }

  /** The length of the longest text that it hides. */
  get reach(): number {
    return this.known[0]?.length ?? 0;
  }

  add(...values: string[]): void {
    this.known = [...new Set([...this.known, ...values.flatMap(spellings)])].sort((a, b) => b.length - a.length);
  }

  mask(text: string): string {
    // A placeholder that no secret can match, so that one secret's mask isn't taken for part of another.
    const marked = this.known.reduce((rest, secret) => rest.replaceAll(secret, '\0'), text.replaceAll('\0', '\uFFFD'));
    return marked.replaceAll('\0', MASK);
  }
}
