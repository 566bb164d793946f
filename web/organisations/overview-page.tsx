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
import { OtherOrganisations } from './other-organisations.tsx';
import { UnscannedRepositories } from './unscanned-repositories.tsx';

function ProjectSections({ org, projects }: { org: string; projects: Project[] }) {
  const { t } = useTranslation();
  const newProject = paths.newProject({ org });
  const createProject = (
    <Button
      as={Link}
      to={newProject}
      state={{ code_provider: 'github' }}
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
      <UnscannedRepositories org={org} />
      <OtherOrganisations org={org} />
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

/** For someone who can open projects here, but not add any. */
function SharedProjects({ projects }: { projects: Project[] }) {
  const { t } = useTranslation();
  return (
    <Section title={t('overview.projects')}>
      <ProjectList label={t('overview.projects')} empty={t('overview.no_projects')} projects={projects} />
    </Section>
  );
}

export function OverviewPage() {
  const { t } = useTranslation();
  const { id: org, name, permissions } = useOrganisation();
  const projects = useWholeList(api.projects.list, { org });
  const Sections = permissions.role === 'viewer' ? SharedProjects : ProjectSections;
  return (
    <>
      <DocumentTitle parts={[name]} />
      <PageHeading title={name} />
      {projects.data ? (
        <Sections org={org} projects={projects.data} />
      ) : (
        <NotLoaded query={projects} failure={t('errors.fetch.projects')} level="h2" />
      )}
    </>
  );
}
