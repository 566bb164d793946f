import { type ComponentProps, createContext, use } from 'react';
import { useTranslation } from 'react-i18next';
import ReactMarkdown, { type Components } from 'react-markdown';
import { Link } from 'react-router-dom';
import { tokenise } from './highlight.ts';
import styles from './markdown.module.css';
import { reveal } from './reveal.ts';
import { Tokens } from './tokens.tsx';

const BlockLanguage = createContext('');

function Code({ className, children = '' }: ComponentProps<'code'>) {
  const code = String(children);
  const isBlock = code.endsWith('\n');
  const language = className?.replace('language-', '') ?? (isBlock ? use(BlockLanguage) : '');
  return (
    <code translate="no">
      <Tokens tokens={tokenise(code, language)} />
    </code>
  );
}

function SafeLink({ href, children }: ComponentProps<'a'>) {
  // react-markdown empties any address whose scheme isn't on its short list.
  if (!href) return children;
  return (
    <Link to={href} rel="noreferrer">
      {children}
    </Link>
  );
}

function DisabledImage() {
  const { t } = useTranslation();
  return <em>{t('common.images_disabled')}</em>;
}

// The page's own headings take the first levels, so a document's all sit one level below its container.
const safeParts: Components = { a: SafeLink, img: DisabledImage, code: Code };
const headingsAt = (tag: 'h3' | 'h4'): Components => ({
  ...safeParts,
  h1: tag,
  h2: tag,
  h3: tag,
  h4: tag,
  h5: tag,
  h6: tag,
});
const componentsUnder = { h2: headingsAt('h3'), h3: headingsAt('h4') };

interface Props {
  text: string;
  /** The heading that it follows. */
  under: 'h2' | 'h3';
  /** For the code blocks that name none. */
  language?: string;
}

/** Renders no raw HTML, no image and no unsafe link. */
export function Markdown({ text, under, language = '' }: Props) {
  return (
    <div className={styles.markdown}>
      <BlockLanguage value={language}>
        <ReactMarkdown components={componentsUnder[under]}>{reveal(text)}</ReactMarkdown>
      </BlockLanguage>
    </div>
  );
}
