import { PlusIcon } from '@primer/octicons-react';
import { Button, FormControl, Select } from '@primer/react';
import { useTranslation } from 'react-i18next';
import styles from '../ui/fields.module.css';
import { Buttons, CodeField, Fields, TextField } from '../ui/fields.tsx';
import { Muted, Section } from '../ui/page.tsx';
import { type LoginValues, toLoginValues } from './form-values.ts';
import { PairList } from './pair-list.tsx';

const TYPES = ['form', 'header', 'script'] as const;

interface LoginProps {
  login: LoginValues;
  onChange: (change: Partial<LoginValues>) => void;
  onRemove: () => void;
}

function Login({ login, onChange, onRemove }: LoginProps) {
  const { t } = useTranslation();
  const bind = (field: 'name' | 'check' | 'path' | 'script') => ({
    label: t(`deployment.login.${field}.label`),
    hint: t(`deployment.login.${field}.hint`),
    value: login[field],
    onChange: (value: string) => onChange({ [field]: value }),
  });
  return (
    <fieldset className={styles.card} aria-label={t('deployment.login.named', { name: login.name })}>
      <Fields columns>
        <TextField required {...bind('name')} />
        <FormControl>
          <FormControl.Label>{t('deployment.login.type')}</FormControl.Label>
          <Select
            block
            value={login.type}
            onChange={({ target }) => onChange({ type: TYPES[target.selectedIndex] ?? 'form' })}
          >
            {TYPES.map((type) => (
              <Select.Option key={type} value={type}>
                {t(`deployment.login.types.${type}`)}
              </Select.Option>
            ))}
          </Select>
        </FormControl>
      </Fields>
      {login.type === 'form' && <TextField required {...bind('path')} />}
      {login.type === 'form' && (
        <PairList kind="fields" pairs={login.fields} onChange={(fields) => onChange({ fields })} />
      )}
      {login.type === 'header' && (
        <PairList kind="headers" pairs={login.headers} onChange={(headers) => onChange({ headers })} />
      )}
      {login.type === 'script' && <CodeField required {...bind('script')} />}
      <TextField {...bind('check')} />
      <Buttons>
        <Button size="small" variant="danger" onClick={onRemove}>
          {t('form.remove', { name: login.name })}
        </Button>
      </Buttons>
    </fieldset>
  );
}

export function LoginList({ logins, onChange }: { logins: LoginValues[]; onChange: (logins: LoginValues[]) => void }) {
  const { t } = useTranslation();
  const name = logins.length === 0 ? 'user' : `user${logins.length + 1}`;
  const add = () => {
    const login = toLoginValues({ name, type: 'form', path: '/login', fields: { username: '', password: '' } });
    onChange([...logins, login]);
  };
  return (
    <Section title={t('deployment.login.title')}>
      <Muted>{t('deployment.login.text')}</Muted>
      {logins.map((login) => (
        <Login
          key={login.key}
          login={login}
          onChange={(change) => onChange(logins.map((each) => (each === login ? { ...login, ...change } : each)))}
          onRemove={() => onChange(logins.filter((each) => each !== login))}
        />
      ))}
      <Buttons>
        <Button size="small" leadingVisual={PlusIcon} onClick={add}>
          {t('deployment.login.add')}
        </Button>
      </Buttons>
    </Section>
  );
}
