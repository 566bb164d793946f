import { ShieldIcon } from '@primer/octicons-react';
import { useTranslation } from 'react-i18next';
import { useOrganisation } from '../organisations/organisation-scope.tsx';
import { useProject } from '../projects/project-layout.tsx';
import { StartScanButton } from '../scans/start-scan-button.tsx';
import { Blank } from '../ui/blank.tsx';
import { DocumentTitle } from '../ui/page.tsx';
import { FindingsBrowser } from './list/findings-browser.tsx';

export function FindingsPage() {
  const { t } = useTranslation();
  const { project, params } = useProject();
  const unscanned = (
    <Blank level="h2" visual={<ShieldIcon size={32} />} title={t('scans.none')} actions={<StartScanButton />}>
      {t('scans.none_text')}
    </Blank>
  );
  return (
    <>
      <DocumentTitle parts={[t('findings.title'), project.name]} />
      <FindingsBrowser key={project.id} place={params} subtitle={t('findings.text')} unscanned={unscanned} />
    </>
  );
}

export function OrganisationFindingsPage() {
  const { t } = useTranslation();
  const { id, name } = useOrganisation();
  const unscanned = (
    <Blank level="h2" visual={<ShieldIcon size={32} />} title={t('triage.unscanned.title')}>
      {t('triage.unscanned.text')}
    </Blank>
  );
  return (
    <>
      <DocumentTitle parts={[t('findings.title'), name]} />
      <FindingsBrowser key={id} place={{ org: id }} subtitle={t('triage.of_organisation')} unscanned={unscanned} />
    </>
  );
}
