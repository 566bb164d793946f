import { SearchIcon } from '@primer/octicons-react';
import { TextInput } from '@primer/react';
import { type RefObject, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_SEARCH_LENGTH } from '../../../src/contract/index.ts';
import { verbatim } from '../../ui/fields.tsx';

const TYPING_PAUSE_MS = 250;

interface Props {
  ref: RefObject<HTMLInputElement | null>;
  value: string;
  onSearch: (words: string) => void;
}

export function SearchBox({ ref, value, onSearch }: Props) {
  const { t } = useTranslation();
  const [typed, setTyped] = useState(value);
  const sent = useRef(value);
  const timer = useRef<number>(undefined);

  // The address can also change without the box, as with the Back button.
  useEffect(() => {
    if (value !== sent.current) setTyped(value);
    sent.current = value;
  }, [value]);
  useEffect(() => () => clearTimeout(timer.current), []);

  function search(words: string): void {
    clearTimeout(timer.current);
    sent.current = words;
    onSearch(words);
  }

  return (
    <TextInput
      ref={ref}
      block
      type="search"
      {...verbatim}
      leadingVisual={SearchIcon}
      aria-label={t('triage.search')}
      placeholder={t('triage.search_hint')}
      maxLength={MAX_SEARCH_LENGTH}
      value={typed}
      onChange={({ target: { value: words } }) => {
        setTyped(words);
        clearTimeout(timer.current);
        timer.current = window.setTimeout(() => search(words), TYPING_PAUSE_MS);
      }}
      onKeyDown={({ key, currentTarget }) => {
        if (key !== 'Enter') return;
        search(typed);
        // So that the next key is a shortcut.
        currentTarget.blur();
      }}
    />
  );
}
