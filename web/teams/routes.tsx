import type { RouteObject } from 'react-router-dom';
import { INVITATION_PATH } from '../../src/contract/index.ts';
import { RequireSession } from '../accounts/require-session.tsx';

export const organisationSettings: RouteObject = {
  path: 'settings',
  lazy: async () => ({ Component: (await import('./settings-layout.tsx')).SettingsLayout }),
  children: [
    { index: true, lazy: async () => ({ Component: (await import('./general-page.tsx')).GeneralPage }) },
    { path: 'members', lazy: async () => ({ Component: (await import('./members-page.tsx')).MembersPage }) },
    { path: 'tokens', lazy: async () => ({ Component: (await import('./tokens-page.tsx')).TokensPage }) },
    { path: 'notices', lazy: async () => ({ Component: (await import('./notices-page.tsx')).NoticesPage }) },
    { path: 'audit_log', lazy: async () => ({ Component: (await import('./audit-page.tsx')).AuditPage }) },
  ],
};

export const accountPages: RouteObject[] = [
  { path: INVITATION_PATH, lazy: async () => ({ Component: (await import('./invitation-page.tsx')).InvitationPage }) },
  { path: 'account', lazy: async () => ({ Component: (await import('../accounts/account-page.tsx')).AccountPage }) },
  {
    Component: RequireSession,
    children: [
      {
        path: 'organisations/new',
        lazy: async () => ({ Component: (await import('./new-organisation-page.tsx')).NewOrganisationPage }),
      },
    ],
  },
];
