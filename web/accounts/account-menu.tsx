import {
  CommentDiscussionIcon,
  type Icon,
  InfoIcon,
  MailIcon,
  MarkGithubIcon,
  PersonIcon,
  PlusIcon,
  ServerIcon,
  SignOutIcon,
} from '@primer/octicons-react';
import { ActionList, ActionMenu, IconButton } from '@primer/react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { reveal } from '../code/reveal.ts';
import { paths } from '../navigation/paths.ts';
import { useSite } from '../site/use-site.ts';
import { useIsOperator, useUser } from './use-user.ts';

function MenuLink({ icon: Glyph, name, ...link }: { icon: Icon; name: string; to: string; state?: object }) {
  return (
    <ActionList.LinkItem as={Link} {...link}>
      <ActionList.LeadingVisual>
        <Glyph />
      </ActionList.LeadingVisual>
      {name}
    </ActionList.LinkItem>
  );
}

export function AccountMenu() {
  const { t } = useTranslation();
  const user = useUser();
  const isOperator = useIsOperator();
  const chat = useSite().data?.chat_url;
  return (
    <ActionMenu>
      <ActionMenu.Anchor>
        <IconButton icon={PersonIcon} aria-label={t('navigation.account')} tooltipDirection="sw" />
      </ActionMenu.Anchor>
      <ActionMenu.Overlay align="end" width="small">
        <ActionList>
          <ActionList.Group>
            <ActionList.GroupHeading>
              {user ? t('navigation.signed_in_as', { name: reveal(user.name) }) : t('navigation.account')}
            </ActionList.GroupHeading>
            <MenuLink icon={PersonIcon} name={t('site.account')} to="/account" />
            <MenuLink icon={PlusIcon} name={t('site.new_organisation')} to="/organisations/new" />
            {isOperator && <MenuLink icon={ServerIcon} name={t('admin.title')} to="/admin" />}
            {isOperator && <MenuLink icon={MarkGithubIcon} name={t('github_setup.title')} to={paths.githubSetup} />}
          </ActionList.Group>
          <ActionList.Divider />
          <MenuLink icon={InfoIcon} name={t('site.about')} to="/about" />
          <MenuLink icon={MailIcon} name={t('site.contact')} to="/contact" />
          {chat && <MenuLink icon={CommentDiscussionIcon} name={t('site.chat')} to={chat} />}
          <ActionList.Divider />
          <MenuLink icon={SignOutIcon} name={t('logout.action')} to="/logout" state={{ allow_logout: true }} />
        </ActionList>
      </ActionMenu.Overlay>
    </ActionMenu>
  );
}
