import { PlusIcon, XIcon } from '@primer/octicons-react';
import { Button, IconButton, TextInput } from '@primer/react';
import { useTranslation } from 'react-i18next';
import { HIDDEN_VALUE, isLoginSecret } from '../../src/contract/index.ts';
import styles from '../ui/fields.module.css';
import { verbatim } from '../ui/fields.tsx';
import { type Pair, toPairs } from './form-values.ts';

interface Props {
  kind: 'processes' | 'env' | 'fields' | 'headers';
  pairs: Pair[];
  onChange: (pairs: Pair[]) => void;
}

export function PairList({ kind, pairs, onChange }: Props) {
  const { t } = useTranslation();
  const isLogin = kind === 'fields' || kind === 'headers';
  const change = (changed: Pair) => onChange(pairs.map((pair) => (pair.key === changed.key ? changed : pair)));
  return (
    <fieldset className={styles.pairs}>
      <legend>{t(`deployment.pairs.${kind}.title`)}</legend>
      <p>{t(`deployment.pairs.${kind}.hint`)}</p>
      {pairs.map((pair, index) => {
        const row = pair.name || String(index + 1);
        const isStored = isLogin && pair.value === HIDDEN_VALUE;
        const isSecret = isLogin && isLoginSecret(pair.name, pair.value);
        return (
          <div key={pair.key} className={styles.pair}>
            <TextInput
              {...verbatim}
              className={styles.code}
              aria-label={t('form.name_of_row', { row: index + 1 })}
              placeholder={t('form.name')}
              value={pair.name}
              onChange={({ target }) => change({ ...pair, name: target.value })}
            />
            <TextInput
              {...verbatim}
              className={styles.code}
              type={isSecret ? 'password' : 'text'}
              autoComplete={isSecret ? 'new-password' : 'off'}
              aria-label={t('form.value_of', { name: row })}
              placeholder={isStored ? t('form.stored') : t('form.value')}
              value={isStored ? '' : pair.value}
              onChange={({ target }) => change({ ...pair, value: target.value })}
            />
            <IconButton
              icon={XIcon}
              aria-label={t('form.remove', { name: row })}
              onClick={() => onChange(pairs.filter(({ key }) => key !== pair.key))}
            />
          </div>
        );
      })}
      <Button size="small" leadingVisual={PlusIcon} onClick={() => onChange([...pairs, ...toPairs({ '': '' })])}>
        {t(`deployment.pairs.${kind}.add`)}
      </Button>
    </fieldset>
  );
}
