import { FormControl, Select, TextInput } from '@primer/react';
import { type ChangeEvent, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { countryCodes } from '../../src/contract/countries.ts';
import { api, type BillingCustomer } from '../../src/contract/index.ts';
import { send } from '../api/client.ts';
import { useAction } from '../api/use-action.ts';
import { BusyButton, Buttons, Fields } from '../ui/fields.tsx';
import { Section } from '../ui/page.tsx';
import { Refusal } from '../ui/states.tsx';
import { showToast } from '../ui/toast-store.ts';
import styles from './billing.module.css';

function countriesIn(language: string): { code: string; name: string }[] {
  const names = new Intl.DisplayNames(language, { type: 'region' });
  const { compare } = new Intl.Collator(language);
  return countryCodes.map((code) => ({ code, name: names.of(code) ?? code })).sort((a, b) => compare(a.name, b.name));
}

interface CustomerFormProps {
  org: string;
  customer: BillingCustomer | null;
  onSaved: (customer: BillingCustomer) => unknown;
}

export function CustomerForm({ org, customer, onSaved }: CustomerFormProps) {
  const { t, i18n } = useTranslation();
  const countries = useMemo(() => countriesIn(i18n.language), [i18n.language]);
  const [values, setValues] = useState(customer ?? { name: '', email: '', country: '', postal_code: '' });
  const isFilled = Object.values(values).every((value) => value.trim() !== '');
  const field = (name: keyof BillingCustomer) => ({
    block: true,
    value: values[name],
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLSelectElement>) =>
      setValues((current) => ({ ...current, [name]: target.value })),
  });

  const save = useAction(async () => {
    onSaved(await send(customer ? api.billing.updateCustomer : api.billing.createCustomer, { org }, values));
    showToast('success', customer ? t('billing.customer.updated') : t('billing.customer.saved'));
  });
  return (
    <Section title={t('billing.customer.title')}>
      <form className={styles.card} aria-label={t('billing.customer.title')} onSubmit={save.submit}>
        <FormControl required>
          <FormControl.Label>{t('form.name')}</FormControl.Label>
          <TextInput autoComplete="billing organization" {...field('name')} />
        </FormControl>
        <FormControl required>
          <FormControl.Label>{t('billing.customer.email')}</FormControl.Label>
          <TextInput type="email" autoComplete="billing email" {...field('email')} />
        </FormControl>
        <Fields columns>
          <FormControl required>
            <FormControl.Label>{t('billing.customer.country')}</FormControl.Label>
            <Select autoComplete="billing country" {...field('country')}>
              <Select.Option value="" disabled>
                {t('billing.customer.choose_country')}
              </Select.Option>
              {countries.map(({ code, name }) => (
                <Select.Option key={code} value={code}>
                  {`${name} (${code})`}
                </Select.Option>
              ))}
            </Select>
          </FormControl>
          <FormControl required>
            <FormControl.Label>{t('billing.customer.postal_code')}</FormControl.Label>
            <TextInput autoComplete="billing postal-code" {...field('postal_code')} />
          </FormControl>
        </Fields>
        <Refusal title={t('billing.customer.failed')} cause={save.failure} />
        <Buttons>
          <BusyButton type="submit" disabled={!isFilled} isBusy={save.isRunning}>
            {t('form.save')}
          </BusyButton>
        </Buttons>
      </form>
    </Section>
  );
}
