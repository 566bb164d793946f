import { FileZipIcon, MarkGithubIcon, RepoIcon } from '@primer/octicons-react';
import { UnderlinePanels } from '@primer/react/experimental';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate } from 'react-router-dom';
import { api, type Project } from '../../src/contract/index.ts';
import { type Upload, upload } from '../api/client.ts';
import { GitHubProjectForm } from '../github/github-project-form.tsx';
import { paths } from '../navigation/paths.ts';
import { useOrganisation } from '../organisations/organisation-scope.tsx';
import { DocumentTitle, PageHeading } from '../ui/page.tsx';
import styles from './new-project.module.css';
import { RepositoryForm } from './repository-form.tsx';
import { ZipForm } from './zip-form.tsx';

export function NewProjectPage() {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { state } = useLocation();
  const { id: org } = useOrganisation();
  const open = async ({ id, status }: Project) =>
    navigate((status === 'ready' ? paths.project : paths.instructions)({ org, project: id }));
  async function createFromZip(transfer: Upload): Promise<void> {
    const fields = { type: 'zip_upload', name: transfer.file.name };
    await open(await upload(api.projects.create, { org }, { ...transfer, fields }));
  }
  return (
    <div className={styles.page}>
      <DocumentTitle parts={[t('new_project.title')]} />
      <PageHeading title={t('new_project.title')}>{t('new_project.text')}</PageHeading>
      <UnderlinePanels aria-label={t('new_project.source')} defaultValue={state?.code_provider ?? 'github'}>
        <UnderlinePanels.Tab value="github" icon={MarkGithubIcon}>
          {t('new_project.github.tab')}
        </UnderlinePanels.Tab>
        <UnderlinePanels.Tab value="public_repository" icon={RepoIcon}>
          {t('new_project.repository.tab')}
        </UnderlinePanels.Tab>
        <UnderlinePanels.Tab value="zip_upload" icon={FileZipIcon}>
          {t('new_project.zip.tab')}
        </UnderlinePanels.Tab>
        <UnderlinePanels.Panel value="github">
          <GitHubProjectForm org={org} onCreated={open} />
        </UnderlinePanels.Panel>
        <UnderlinePanels.Panel value="public_repository">
          <RepositoryForm org={org} onCreated={open} />
        </UnderlinePanels.Panel>
        <UnderlinePanels.Panel value="zip_upload">
          <ZipForm action={t('overview.create_project')} failure={t('new_project.failed')} onSend={createFromZip} />
        </UnderlinePanels.Panel>
      </UnderlinePanels>
    </div>
  );
}
