import { SortDescIcon, XIcon } from '@primer/octicons-react';
import { ActionList, ActionMenu, Button } from '@primer/react';
import { useTranslation } from 'react-i18next';
import {
  dismissalKindSchema,
  type FindingSummary,
  findingSchema,
  findingSortSchema,
  severitySchema,
} from '../../../src/contract/index.ts';
import { reveal } from '../../code/reveal.ts';
import type { Filters } from '../use-filters.ts';
import styles from './list.module.css';

type MenuName = 'severity' | 'project' | 'rule' | 'assignee' | 'evidence' | 'origin' | 'dismissal';
type Choice = [value: string, label: string];

function FilterMenu({ name, choices, filters }: { name: MenuName; choices: Choice[]; filters: Filters }) {
  const { t } = useTranslation();
  const isMultiple = name === 'severity';
  const value = filters.narrowing[name];
  const chosen = value === undefined ? [] : isMultiple ? value.split(',') : [value];
  const labels = chosen.map((each) => choices.find(([choice]) => choice === each)?.[1] ?? each).join(', ');
  const title = t(`triage.filter.${name}`);

  function toggle(choice: string): void {
    const others = isMultiple ? chosen.filter((each) => each !== choice) : [];
    filters.change({ [name]: (chosen.includes(choice) ? others : [...others, choice]).join(',') });
  }

  return (
    <ActionMenu>
      <ActionMenu.Button size="small" variant={value ? 'default' : 'invisible'}>
        {value ? t('triage.filter.chosen', { name: title, value: reveal(labels) }) : title}
      </ActionMenu.Button>
      <ActionMenu.Overlay maxHeight="large" overflow="auto">
        <ActionList selectionVariant={isMultiple ? 'multiple' : 'single'}>
          {!isMultiple && (
            <ActionList.Item selected={!value} onSelect={() => filters.change({ [name]: undefined })}>
              {t('triage.filter.any')}
            </ActionList.Item>
          )}
          {choices.map(([choice, label]) => (
            <ActionList.Item key={choice} selected={chosen.includes(choice)} onSelect={() => toggle(choice)}>
              {reveal(label)}
            </ActionList.Item>
          ))}
        </ActionList>
      </ActionMenu.Overlay>
    </ActionMenu>
  );
}

function SortMenu({ filters: { query, change } }: { filters: Filters }) {
  const { t } = useTranslation();
  return (
    <ActionMenu>
      <ActionMenu.Button size="small" variant="invisible" leadingVisual={SortDescIcon} className={styles.sort}>
        {t(`triage.sort.${query.sort}`)}
      </ActionMenu.Button>
      <ActionMenu.Overlay align="end">
        <ActionList selectionVariant="single">
          {findingSortSchema.options.map((sort) => (
            <ActionList.Item key={sort} selected={sort === query.sort} onSelect={() => change({ sort })}>
              {t(`triage.sort.${sort}`)}
            </ActionList.Item>
          ))}
        </ActionList>
      </ActionMenu.Overlay>
    </ActionMenu>
  );
}

export function FilterMenus({ filters, summary }: { filters: Filters; summary: FindingSummary }) {
  const { t } = useTranslation();
  const { narrowing, query } = filters;
  const named = (items: { id: string; name: string }[]) => items.map(({ id, name }): Choice => [id, name]);
  const menus: [MenuName, Choice[]][] = [
    ['severity', severitySchema.options.toReversed().map((level) => [level, t(`severity.${level}`)])],
    ['project', summary.projects.length > 1 ? named(summary.projects) : []],
    ['rule', summary.rules.map(({ id, title }) => [id, title])],
    ['assignee', [['@me', t('triage.filter.me')], ['none', t('triage.filter.nobody')], ...named(summary.assignees)]],
    ['evidence', findingSchema.shape.evidence.options.map((kind) => [kind, t(`finding.evidence.${kind}.name`)])],
    [
      'origin',
      [
        ['code', t('triage.filter.code_change')],
        ['rule_change', t('triage.rule_change.name')],
      ],
    ],
    [
      'dismissal',
      query.state === 'dismissed' || narrowing.dismissal
        ? dismissalKindSchema.options.map((kind) => [kind, t(`triage.kind.${kind}.name`)])
        : [],
    ],
  ];
  return (
    <div className={styles.menus}>
      {menus.map(
        ([name, choices]) =>
          choices.length > 0 && <FilterMenu key={name} name={name} choices={choices} filters={filters} />,
      )}
      {(['new_in', 'fixed_in'] as const).map(
        (name) =>
          narrowing[name] && (
            <Button
              key={name}
              size="small"
              trailingVisual={XIcon}
              onClick={() => filters.change({ [name]: undefined })}
            >
              {t(`triage.filter.${name}`)}
            </Button>
          ),
      )}
      {filters.isNarrowed && (
        <Button size="small" variant="invisible" leadingVisual={XIcon} onClick={filters.clear}>
          {t('triage.filter.clear')}
        </Button>
      )}
      <SortMenu filters={filters} />
    </div>
  );
}
