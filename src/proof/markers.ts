import { randomBytes, randomInt } from 'node:crypto';

/** A word that nobody could have guessed, and that is safe in a URL, a file name and a host name. */
export function freshWord(): string {
  return `proof${randomBytes(6).toString('hex')}`;
}

export interface Sum {
  a: number;
  b: number;
  /** `a*b`. A probe carries this, and never its product, so no echo can hold the product. */
  text: string;
  product: string;
}

/** The product has ten digits and fits a 32-bit integer. */
export function freshSum(): Sum {
  const [a, b] = [randomInt(32_000, 46_000), randomInt(32_000, 46_000)];
  return { a, b, text: `${a}*${b}`, product: String(a * b) };
}
