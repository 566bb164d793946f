import { FileCodeIcon } from '@primer/octicons-react';
import type { FindingStep } from '../../src/contract/index.ts';
import { Tone } from '../ui/tone.tsx';
import styles from './excerpt.module.css';
import { excerptLines } from './excerpt-lines.ts';
import { Place } from './place.tsx';
import { Tokens } from './tokens.tsx';

export function Excerpt({ step }: { step: FindingStep }) {
  return (
    <figure className={styles.excerpt} data-kind={step.kind}>
      <figcaption>
        <Tone tone="muted" icon={FileCodeIcon} />
        <Place file={step.file} line={step.line} />
      </figcaption>
      <pre translate="no">
        {excerptLines(step).map(({ number, before, marked, after }) => (
          <span key={number} className={styles.line} data-number={number} data-marked={marked.length > 0}>
            <code>
              <Tokens tokens={before} />
              {marked.length > 0 && (
                <mark>
                  <Tokens tokens={marked} />
                </mark>
              )}
              <Tokens tokens={after} />
              {'\n'}
            </code>
          </span>
        ))}
      </pre>
    </figure>
  );
}
