import { useTranslation } from 'react-i18next';
import { useProjectRole } from '../../github/project-repository.tsx';
import { DocumentTitle, Muted, PageHeading, Section } from '../../ui/page.tsx';
import { useProject } from '../project-layout.tsx';
import { AutomaticScans } from './automatic-scans.tsx';
import { DeleteProject } from './delete-project.tsx';
import { GeneralForm } from './general-form.tsx';
import styles from './settings.module.css';
import { ZipSettings } from './zip-settings.tsx';

export function ProjectSettingsPage() {
  const { t } = useTranslation();
  const { project } = useProject();
  const role = useProjectRole();
  const canEdit = role === 'owner' || role === 'member';
  return (
    <div className={styles.page} key={project.id}>
      <DocumentTitle parts={[t('project_settings.title'), project.name]} />
      <PageHeading title={t('project_settings.title')} />
      {role === 'viewer' && <Muted>{t('project_settings.read_only')}</Muted>}
      <Section title={t('project_settings.general.title')}>
        <GeneralForm canEdit={canEdit} isOwner={role === 'owner'} />
      </Section>
      <Section title={t('project_settings.automatic.title')}>
        <AutomaticScans canEdit={canEdit} />
      </Section>
      {project.code_provider === 'zip_upload' && <ZipSettings canEdit={canEdit} />}
      {canEdit && <DeleteProject />}
    </div>
  );
}
