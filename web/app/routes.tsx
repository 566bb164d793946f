import { Navigate, type RouteObject } from 'react-router-dom';
import { githubCallbacks, LOGIN_LINK_PATH } from '../../src/contract/index.ts';
import { LoginPage } from '../accounts/login-page.tsx';
import { LogoutPage } from '../accounts/logout-page.tsx';
import { RequireSession } from '../accounts/require-session.tsx';
import { adminRoute } from '../admin/routes.tsx';
import { IntegrationCallbackPage, LoginCallbackPage, SetupCallbackPage } from '../github/callback-pages.tsx';
import { paths } from '../navigation/paths.ts';
import { Shell } from '../navigation/shell.tsx';
import { FirstOrganisation } from '../organisations/first-organisation.tsx';
import { NotForViewers } from '../organisations/not-for-role.tsx';
import { OrganisationLayout, OrganisationScope } from '../organisations/organisation-scope.tsx';
import { ProjectLayout } from '../projects/project-layout.tsx';
import { accountPages, organisationSettings } from '../teams/routes.tsx';
import { NotFound } from '../ui/states.tsx';
import { BetaGate } from '../waitlist/beta-gate.tsx';
import { SessionCache } from './session-cache.tsx';

const report = async () => ({ Component: (await import('../findings/report/report-page.tsx')).ReportPage });

const organisationPages: RouteObject[] = [
  { index: true, lazy: async () => ({ Component: (await import('../organisations/overview-page.tsx')).OverviewPage }) },
  {
    path: 'findings',
    lazy: async () => ({ Component: (await import('../findings/findings-page.tsx')).OrganisationFindingsPage }),
  },
  { path: 'findings/report', lazy: report },
  organisationSettings,
  {
    Component: NotForViewers,
    children: [
      {
        path: 'integrations',
        lazy: async () => ({ Component: (await import('../github/integrations-page.tsx')).IntegrationsPage }),
      },
      {
        path: 'projects/create',
        lazy: async () => ({ Component: (await import('../projects/new-project-page.tsx')).NewProjectPage }),
      },
    ],
  },
  { path: 'billing', lazy: async () => ({ Component: (await import('../billing/billing-page.tsx')).BillingPage }) },
  {
    path: 'billing/success',
    lazy: async () => ({ Component: (await import('../billing/success-page.tsx')).PaymentSuccessPage }),
  },
  { path: 'billing/usage', lazy: async () => ({ Component: (await import('../billing/usage-page.tsx')).UsagePage }) },
];

const projectPages: RouteObject[] = [
  { index: true, element: <Navigate to="scans" replace /> },
  { path: 'scans', lazy: async () => ({ Component: (await import('../scans/scans-page.tsx')).ScansPage }) },
  { path: 'scans/:scan', lazy: async () => ({ Component: (await import('../scans/scan-page.tsx')).ScanPage }) },
  {
    path: 'scans/:scan/findings/:finding',
    lazy: async () => ({ Component: (await import('../findings/finding-page.tsx')).FindingPage }),
  },
  { path: 'findings', lazy: async () => ({ Component: (await import('../findings/findings-page.tsx')).FindingsPage }) },
  { path: 'findings/report', lazy: report },
  { path: 'scans/:scan/report', lazy: report },
  { path: 'checks', lazy: async () => ({ Component: (await import('../checks/checks-page.tsx')).ChecksPage }) },
  {
    path: 'deployment_instructions',
    lazy: async () => ({ Component: (await import('../deployment/deployment-page.tsx')).DeploymentPage }),
  },
  {
    path: 'settings',
    lazy: async () => ({ Component: (await import('../projects/settings/settings-page.tsx')).ProjectSettingsPage }),
  },
  { path: 'env', lazy: async () => ({ Component: (await import('../env/env-page.tsx')).EnvPage }) },
  { path: 'flags', lazy: async () => ({ Component: (await import('../flags/flags-page.tsx')).FlagsPage }) },
  {
    path: 'scans/:scan/deployments/:deployment/error',
    lazy: async () => ({ Component: (await import('../deployment/log-pages.tsx')).DeploymentErrorPage }),
  },
  {
    path: 'scans/:scan/deployments/:deployment/logs',
    lazy: async () => ({ Component: (await import('../deployment/log-pages.tsx')).DeploymentLogsPage }),
  },
  {
    path: 'scans/:scan/deployments/:deployment/script',
    lazy: async () => ({ Component: (await import('../deployment/log-pages.tsx')).DeploymentScriptPage }),
  },
  { path: ':unknown', element: <Navigate to="../scans" replace /> },
];

const sessionPages: RouteObject[] = [
  ...accountPages,
  {
    path: 'organisations',
    Component: RequireSession,
    children: [
      { index: true, Component: FirstOrganisation },
      {
        Component: BetaGate,
        children: [
          {
            path: ':org',
            Component: OrganisationScope,
            children: [
              { Component: OrganisationLayout, children: organisationPages },
              { path: 'projects/:project', Component: ProjectLayout, children: projectPages },
            ],
          },
        ],
      },
    ],
  },
  {
    path: paths.githubSetup,
    Component: RequireSession,
    children: [
      { index: true, lazy: async () => ({ Component: (await import('../github/setup-page.tsx')).GitHubSetupPage }) },
    ],
  },
  { Component: RequireSession, children: [adminRoute] },
  {
    path: '*',
    element: (
      <Shell>
        <NotFound />
      </Shell>
    ),
  },
];

/** Every page but the public ones, which are in router.tsx. */
export const routes: RouteObject[] = [
  { path: LOGIN_LINK_PATH, Component: LoginPage },
  { path: githubCallbacks.login, Component: LoginCallbackPage },
  { path: githubCallbacks.integration, Component: IntegrationCallbackPage },
  { path: githubCallbacks.setup, Component: SetupCallbackPage },
  { path: 'logout', Component: LogoutPage },
  { Component: SessionCache, children: sessionPages },
];
