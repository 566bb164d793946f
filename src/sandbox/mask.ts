export const MASK = '[masked]';

/** Masking shorter values, or these, would hide no secret and leave logs unreadable. */
const MIN_LENGTH = 4;
const PLAIN_WORDS = /^(true|false|null|none|test|info|debug|local|localhost|development|production)$/i;

/** How browsers, escape-html, Django and React, Jinja and EJS, and PHP write the two quotes. */
const HTML_QUOTES = [
  ['"', "'"],
  ['&quot;', "'"],
  ['&quot;', '&#39;'],
  ['&quot;', '&#x27;'],
  ['&#34;', '&#39;'],
  ['&quot;', '&#039;'],
] as const;

function inHtml(text: string): string[] {
  const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  return HTML_QUOTES.map(([double, single]) => escaped.replaceAll('"', double).replaceAll("'", single));
}

/** Python's JSON escapes all that isn't ASCII. */
function inJson(text: string): string[] {
  const escaped = JSON.stringify(text).slice(1, -1);
  return [escaped, escaped.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)];
}

function spellings(value: string): string[] {
  const password = /^[\w+.-]+:\/\/[^/:@]*:([^@]+)@/.exec(value)?.[1] ?? '';
  const parts = [value, password, ...value.split(/[\r\n]+/)].map((part) => part.trim());
  return parts
    .filter((part) => part.length >= MIN_LENGTH && !PLAIN_WORDS.test(part))
    .flatMap((part) => [
      part,
      ...inJson(part),
      encodeURIComponent(Buffer.from(part).toString()),
      new URLSearchParams({ part }).toString().slice('part='.length),
      ...inHtml(part),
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
