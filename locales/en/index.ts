import accounts from './accounts.json';
import admin from './admin.json';
import billing from './billing.json';
import checks from './checks.json';
import common from './common.json';
import dependencies from './dependencies.json';
import deployment from './deployment.json';
import findings from './findings.json';
import fixes from './fixes.json';
import github from './github.json';
import imports from './imports.json';
import projectSettings from './project-settings.json';
import projects from './projects.json';
import scans from './scans.json';
import site from './site.json';
import teams from './teams.json';
import triage from './triage.json';

export default {
  ...accounts,
  ...admin,
  ...billing,
  ...checks,
  ...common,
  ...dependencies,
  ...deployment,
  ...findings,
  ...fixes,
  ...github,
  ...imports,
  ...projectSettings,
  ...projects,
  ...scans,
  ...site,
  ...triage,
  ...teams,
};
