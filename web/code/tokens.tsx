import type { Token } from './highlight.ts';
import { reveal } from './reveal.ts';
import styles from './tokens.module.css';

export function Tokens({ tokens }: { tokens: Token[] }) {
  return tokens.map(({ text, kind }, position) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: tokens have no identity but their position
    <span key={position} className={styles.token} data-kind={kind}>
      {reveal(text)}
    </span>
  ));
}
