import { FormControl, TextInput } from '@primer/react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { api } from '../../src/contract/index.ts';
import { useCall, useWholeList } from '../api/queries.ts';
import { useOrganisation } from '../organisations/organisation-scope.tsx';
import { OneOf } from './choices.tsx';
import styles from './teams.module.css';

export const filterNames = ['action', 'actor', 'project', 'since', 'until'] as const;

/** They are kept in the address. */
export function AuditFilters() {
  const { t } = useTranslation();
  const { id: org } = useOrganisation();
  const [search, setSearch] = useSearchParams();
  const { data: known } = useCall(api.auditLog.filters, { org });
  const { data: projects = [] } = useWholeList(api.projects.list, { org });

  function set(name: (typeof filterNames)[number], value: string): void {
    const next = new URLSearchParams(search);
    if (value) next.set(name, value);
    else next.delete(name);
    setSearch(next, { replace: true });
  }
  const plain = (values: string[] = []) => values.map((value) => ({ value, label: value }));
  const lists = [
    ['action', plain(known?.subjects)],
    ['actor', plain(known?.actors)],
    ['project', projects.map(({ id, name }) => ({ value: id, label: name }))],
  ] as const;
  return (
    <search className={styles.filters}>
      {lists.map(([name, options]) => {
        const value = search.get(name) ?? '';
        const unlisted = value && !options.some((option) => option.value === value) ? plain([value]) : [];
        return (
          <OneOf
            key={name}
            label={t(`teams.audit.filter.${name}`)}
            options={[{ value: '', label: t('teams.audit.all') }, ...unlisted, ...options]}
            value={value}
            onChange={(chosen) => set(name, chosen)}
          />
        );
      })}
      {(['since', 'until'] as const).map((name) => (
        <FormControl key={name}>
          <FormControl.Label>{t(`teams.audit.filter.${name}`)}</FormControl.Label>
          <TextInput
            block
            type="date"
            min="1970-01-01"
            max="9999-12-31"
            defaultValue={search.get(name) ?? ''}
            // A year that is half typed is no filter yet.
            onChange={({ target }) => set(name, target.validity.valid ? target.value : '')}
          />
        </FormControl>
      ))}
    </search>
  );
}
