import { QuestionIcon } from '@primer/octicons-react';
import { Checkbox, Dialog, FormControl, IconButton } from '@primer/react';
import { Fragment, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './triage.module.css';

const OFF_KEY = 'shortcuts-off';
const keys = {
  search: '/',
  next: 'j',
  previous: 'k',
  open: 'o',
  select: 'x',
  select_all: '*',
  dismiss: 'd',
  reopen: 'r',
  assign: 'a',
  help: '?',
} as const;

type Name = keyof typeof keys;
export type Handlers = Partial<Record<Name, () => void>>;

const names = Object.keys(keys) as Name[];

function isForThePage({ target, ctrlKey, metaKey, altKey, defaultPrevented }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey || defaultPrevented) return false;
  if (document.querySelector('[role="dialog"], [role="menu"]')) return false;
  return !(target instanceof Element && target.matches('textarea, select, input:not([type="checkbox"])'));
}

/** Listens for the page's keys, and is the button that lists them. They can be turned off, as speech input needs. */
export function Shortcuts({ handlers: given }: { handlers: Handlers }) {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  const [isOn, setOn] = useState(() => localStorage.getItem(OFF_KEY) === null);
  const handlers: Handlers = { ...given, help: () => setOpen(true) };

  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const name = names.find((each) => keys[each] === event.key);
      if (!isOn || !name || !handlers[name] || !isForThePage(event)) return;
      event.preventDefault();
      handlers[name]();
    }
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  });

  function turn(on: boolean): void {
    if (on) localStorage.removeItem(OFF_KEY);
    else localStorage.setItem(OFF_KEY, 'true');
    setOn(on);
  }

  return (
    <>
      <IconButton icon={QuestionIcon} aria-label={t('triage.keys.title')} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={t('triage.keys.title')} width="large" onClose={() => setOpen(false)}>
          <div className={styles.body}>
            <dl className={styles.keys}>
              {names
                .filter((name) => handlers[name])
                .map((name) => (
                  <Fragment key={name}>
                    <dt>{t(`triage.keys.does.${name}`)}</dt>
                    <dd>
                      <kbd>{keys[name]}</kbd>
                    </dd>
                  </Fragment>
                ))}
            </dl>
            <FormControl>
              <Checkbox checked={isOn} onChange={({ target }) => turn(target.checked)} />
              <FormControl.Label>{t('triage.keys.enabled')}</FormControl.Label>
            </FormControl>
          </div>
        </Dialog>
      )}
    </>
  );
}
