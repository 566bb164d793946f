import type { Page } from 'playwright-core';

export interface Shot {
  /** `{org}`, `{project}`, `{scan}` and `{finding}` are the seeded ones. */
  path: string;
  /** The operator, unless this says otherwise. A newcomer hasn't passed the beta gate. */
  as?: 'visitor' | 'newcomer';
  /** Brings the loaded page into the state to show. It runs in both languages. */
  open?: (page: Page) => Promise<unknown>;
}

const ORGANISATION = '/organisations/{org}';
const PROJECT = `${ORGANISATION}/projects/{project}`;
const SCAN = `${PROJECT}/scans/{scan}`;

const press = (name: RegExp) => (page: Page) => page.getByRole('button', { name }).first().click();

async function signOut(page: Page) {
  await press(/Account menu|Menu du compte/)(page);
  await page.getByRole('menuitem').last().click();
}

export const pages: Record<string, Shot> = {
  landing: { path: '/', as: 'visitor' },
  'landing-waitlist': { path: '/', as: 'visitor', open: press(/ Pro$/) },
  about: { path: '/about', as: 'visitor' },
  contact: { path: '/contact', as: 'visitor' },
  privacy: { path: '/privacy', as: 'visitor' },
  terms: { path: '/terms', as: 'visitor' },
  login: { path: '/login', as: 'visitor' },
  'login-callback': { path: '/login/github/callback', as: 'visitor' },
  'not-found': { path: '/nowhere', as: 'visitor' },
  gate: { path: '/organisations', as: 'newcomer' },
  'account-menu': { path: ORGANISATION, open: press(/Account menu|Menu du compte/) },
  account: { path: '/account' },
  'new-organisation': { path: '/organisations/new' },
  logout: { path: ORGANISATION, open: signOut },

  overview: { path: ORGANISATION },
  integrations: { path: `${ORGANISATION}/integrations` },
  findings: { path: `${ORGANISATION}/findings` },
  report: { path: `${ORGANISATION}/findings/report` },
  billing: { path: `${ORGANISATION}/billing` },
  usage: { path: `${ORGANISATION}/billing/usage` },
  settings: { path: `${ORGANISATION}/settings` },
  members: { path: `${ORGANISATION}/settings/members` },
  tokens: { path: `${ORGANISATION}/settings/tokens` },
  notices: { path: `${ORGANISATION}/settings/notices` },
  'audit-log': { path: `${ORGANISATION}/settings/audit_log` },
  'new-project': { path: `${ORGANISATION}/projects/create` },

  scans: { path: `${PROJECT}/scans` },
  scan: { path: SCAN },
  finding: { path: `${SCAN}/findings/{finding}` },
  'project-findings': { path: `${PROJECT}/findings` },
  'dismiss-finding': { path: `${SCAN}/findings/{finding}`, open: press(/^(Dismiss|Écarter)$/) },
  'assign-finding': { path: `${SCAN}/findings/{finding}`, open: press(/^(Assign|Attribuer)$/) },
  deployment: { path: `${PROJECT}/deployment_instructions` },
  env: { path: `${PROJECT}/env` },
  flags: { path: `${PROJECT}/flags` },
  'project-settings': { path: `${PROJECT}/settings` },

  'github-setup': { path: '/setup/github' },
  'admin-services': { path: '/admin/services' },
  'admin-waitlist': { path: '/admin/waitlist' },
  'admin-codes': { path: '/admin/codes' },
  'admin-messages': { path: '/admin/messages' },
  'admin-organisations': { path: '/admin/organisations', open: press(/Change tier|Changer d.offre/) },
};
