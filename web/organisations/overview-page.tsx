import { FileZipIcon, PlusIcon } from '@primer/octicons-react';
import { Button } from '@primer/react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { api, type Project } from '../../src/contract/index.ts';
import { useWholeList } from '../api/queries.ts';
import { paths } from '../navigation/paths.ts';
import { ProjectList } from '../projects/project-list.tsx';
import { SampleOffer } from '../projects/sample-offer.tsx';
import { DocumentTitle, PageHeading, Section } from '../ui/page.tsx';
import { NotLoaded } from '../ui/states.tsx';
import { useOrganisation } from './organisation-scope.tsx';

function ProjectSections({ org, projects }: { org: string; projects: Project[] }) {
  const { t } = useTranslation();
  const newProject = paths.newProject({ org });
  const createProject = (
    <Button
      as={Link}
      to={newProject}
      state={{ code_provider: 'public_repository' }}
      variant={projects.length > 0 ? 'primary' : 'default'}
      leadingVisual={PlusIcon}
    >
      {t('overview.create_project')}
    </Button>
  );
  const uploadZip = (
    <Button as={Link} to={newProject} state={{ code_provider: 'zip_upload' }} leadingVisual={FileZipIcon}>
      {t('overview.scan_zip')}
    </Button>
  );
  const isZip = (project: Project) => project.code_provider === 'zip_upload';
  return (
    <>
      {projects.length === 0 && <SampleOffer org={org} />}
      <Section title={t('overview.projects')} actions={createProject}>
        <ProjectList
          label={t('overview.projects')}
          empty={t('overview.no_projects')}
          projects={projects.filter((project) => !isZip(project))}
        />
      </Section>
      <Section title={t('overview.zips')} actions={uploadZip}>
        <ProjectList label={t('overview.zips')} empty={t('overview.no_zips')} projects={projects.filter(isZip)} />
      </Section>
    </>
  );
}

export function OverviewPage() {
  const { t } = useTranslation();
  const { id: org, name } = useOrganisation();
  const projects = useWholeList(api.projects.list, { org });
  return (
    <>
      <DocumentTitle parts={[name]} />
      <PageHeading title={name} />
      {projects.data ? (
        <ProjectSections org={org} projects={projects.data} />
      ) : (
        <NotLoaded query={projects} failure={t('errors.fetch.projects')} level="h2" />
      )}
    </>
  );
}
