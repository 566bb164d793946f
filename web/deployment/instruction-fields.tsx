import { Checkbox, CheckboxGroup, FormControl } from '@primer/react';
import { useTranslation } from 'react-i18next';
import { CodeField, Fields, TextField } from '../ui/fields.tsx';
import { Section } from '../ui/page.tsx';
import type { FormValues } from './form-values.ts';
import { LoginList } from './login-list.tsx';
import { PairList } from './pair-list.tsx';

const SERVICES = ['postgres', 'redis'] as const;

interface Props {
  values: FormValues;
  onChange: (change: Partial<FormValues>) => void;
}

export function InstructionFields({ values, onChange }: Props) {
  const { t } = useTranslation();
  const bind = (field: 'install' | 'build' | 'migrate' | 'seed' | 'start' | 'port') => ({
    label: t(`deployment.field.${field}.label`),
    hint: t(`deployment.field.${field}.hint`),
    value: values[field],
    onChange: (value: string) => onChange({ [field]: value }),
  });
  const toggle = (service: (typeof SERVICES)[number], isOn: boolean) =>
    onChange({ services: SERVICES.filter((each) => (each === service ? isOn : values.services.includes(each))) });
  return (
    <>
      <Section title={t('deployment.running')}>
        <Fields>
          <CodeField {...bind('install')} />
          <CodeField {...bind('build')} />
          <CodeField required {...bind('start')} />
          <TextField type="number" {...bind('port')} />
          <PairList kind="processes" pairs={values.processes} onChange={(processes) => onChange({ processes })} />
          <PairList kind="env" pairs={values.env} onChange={(env) => onChange({ env })} />
        </Fields>
      </Section>
      <Section title={t('deployment.data')}>
        <Fields>
          <CheckboxGroup>
            <CheckboxGroup.Label>{t('deployment.services.title')}</CheckboxGroup.Label>
            {SERVICES.map((service) => (
              <FormControl key={service}>
                <Checkbox
                  checked={values.services.includes(service)}
                  onChange={({ target }) => toggle(service, target.checked)}
                />
                <FormControl.Label>{t(`deployment.services.${service}.label`)}</FormControl.Label>
                <FormControl.Caption>{t(`deployment.services.${service}.hint`)}</FormControl.Caption>
              </FormControl>
            ))}
          </CheckboxGroup>
          <CodeField {...bind('migrate')} />
          <CodeField {...bind('seed')} />
        </Fields>
      </Section>
      <LoginList logins={values.logins} onChange={(logins) => onChange({ logins })} />
    </>
  );
}
