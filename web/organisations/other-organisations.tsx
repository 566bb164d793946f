import { OrganizationIcon } from '@primer/octicons-react';
import { useTranslation } from 'react-i18next';
import { api } from '../../src/contract/index.ts';
import { useWholeList } from '../api/queries.ts';
import { paths } from '../navigation/paths.ts';
import { LinkRow, List } from '../ui/list.tsx';
import { Section } from '../ui/page.tsx';
import { Tone } from '../ui/tone.tsx';

/** People land in their own organisation, while their team's projects are in the installation's. */
export function OtherOrganisations({ org }: { org: string }) {
  const { t } = useTranslation();
  const { data: entries = [] } = useWholeList(api.organisations.list, {});
  const [own, ...others] = entries;
  if (own?.organisation.id !== org || others.length === 0) return null;
  return (
    <Section title={t('teams.others')}>
      <List label={t('teams.others')}>
        {others.map(({ organisation: { id, name } }) => (
          <LinkRow
            key={id}
            to={paths.organisation({ org: id })}
            icon={<Tone tone="muted" icon={OrganizationIcon} />}
            title={name}
          />
        ))}
      </List>
    </Section>
  );
}
