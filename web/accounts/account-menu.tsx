import { MarkGithubIcon, PersonIcon, SignOutIcon } from '@primer/octicons-react';
import { ActionList, ActionMenu, IconButton } from '@primer/react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { paths } from '../navigation/paths.ts';
import { useIsOperator, useUser } from './use-user.ts';

export function AccountMenu() {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const user = useUser();
  const isOperator = useIsOperator();
  return (
    <ActionMenu>
      <ActionMenu.Anchor>
        <IconButton icon={PersonIcon} aria-label={t('navigation.account')} tooltipDirection="sw" />
      </ActionMenu.Anchor>
      <ActionMenu.Overlay align="end" width="small">
        <ActionList>
          <ActionList.Group>
            <ActionList.GroupHeading>
              {user ? t('navigation.signed_in_as', { name: user.name }) : t('navigation.account')}
            </ActionList.GroupHeading>
            {isOperator && (
              <ActionList.Item onSelect={() => navigate(paths.githubSetup)}>
                <ActionList.LeadingVisual>
                  <MarkGithubIcon />
                </ActionList.LeadingVisual>
                {t('github_setup.title')}
              </ActionList.Item>
            )}
            <ActionList.Item onSelect={() => navigate('/logout', { state: { allow_logout: true } })}>
              <ActionList.LeadingVisual>
                <SignOutIcon />
              </ActionList.LeadingVisual>
              {t('logout.action')}
            </ActionList.Item>
          </ActionList.Group>
        </ActionList>
      </ActionMenu.Overlay>
    </ActionMenu>
  );
}
