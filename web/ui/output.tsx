import { CopyIcon } from '@primer/octicons-react';
import { IconButton } from '@primer/react';
import { useLayoutEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { reveal } from '../code/reveal.ts';
import { copyText } from './clipboard.ts';
import styles from './output.module.css';

const MOST_SHOWN = 200_000;
const NEAR_END_PX = 24;

interface OutputProps {
  title: string;
  text: string;
  /** Shown in place of no text. */
  empty?: string;
  /** Keeps the end in view as text is added, unless the reader has scrolled up. */
  follows?: boolean;
}

/** Untrusted text, such as a log or an HTTP reply. Only the end of a long one is drawn, and all of it is copied. */
export function Output({ title, text, empty, follows = false }: OutputProps) {
  const { t } = useTranslation();
  const box = useRef<HTMLElement>(null);
  const isAtEnd = useRef(true);
  useLayoutEffect(() => {
    if (follows && text && isAtEnd.current) box.current?.scrollTo({ top: box.current.scrollHeight });
  }, [follows, text]);

  const shown = text.length > MOST_SHOWN ? `${t('output.clipped')}\n${text.slice(-MOST_SHOWN)}` : text;
  return (
    <figure className={styles.output}>
      <figcaption>
        {title}
        <IconButton
          icon={CopyIcon}
          size="small"
          variant="invisible"
          aria-label={t('output.copy', { title })}
          onClick={() => copyText(text, { copied: t('output.copied'), failed: t('output.copy_failed') })}
        />
      </figcaption>
      <section
        ref={box}
        className={styles.text}
        aria-label={title}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
        translate="no"
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          isAtEnd.current = scrollHeight - scrollTop - clientHeight < NEAR_END_PX;
        }}
      >
        {reveal(shown.replaceAll('\r\n', '\n')) || empty}
      </section>
    </figure>
  );
}
