import { ArrowSwitchIcon } from '@primer/octicons-react';
import { ActionList, ActionMenu, IconButton } from '@primer/react';
import { useTranslation } from 'react-i18next';
import { useNavigate, useParams } from 'react-router-dom';
import { api } from '../../src/contract/index.ts';
import { useWholeList } from '../api/queries.ts';
import { reveal } from '../code/reveal.ts';
import { paths } from '../navigation/paths.ts';

/** Shown only to someone with more than one. */
export function OrganisationSwitcher() {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { org } = useParams();
  const { data: entries = [] } = useWholeList(api.organisations.list, {});
  if (entries.length < 2) return null;
  return (
    <ActionMenu>
      <ActionMenu.Anchor>
        <IconButton icon={ArrowSwitchIcon} aria-label={t('navigation.switch')} tooltipDirection="sw" />
      </ActionMenu.Anchor>
      <ActionMenu.Overlay align="end" width="small" maxHeight="large" overflow="auto">
        <ActionList selectionVariant="single">
          {entries.map(({ organisation: { id, name } }) => (
            <ActionList.Item key={id} selected={id === org} onSelect={() => navigate(paths.organisation({ org: id }))}>
              {reveal(name)}
            </ActionList.Item>
          ))}
        </ActionList>
      </ActionMenu.Overlay>
    </ActionMenu>
  );
}
