import { BeakerIcon, FileZipIcon, MarkGithubIcon, RepoIcon } from '@primer/octicons-react';
import { Label } from '@primer/react';
import { useTranslation } from 'react-i18next';
import type { Project } from '../../src/contract/index.ts';
import { reveal } from '../code/reveal.ts';
import { paths } from '../navigation/paths.ts';
import { EmptyList, LinkRow, List } from '../ui/list.tsx';
import { Tone } from '../ui/tone.tsx';
import { ProjectSource } from './project-source.tsx';

const icons = { github: MarkGithubIcon, public_repository: RepoIcon, zip_upload: FileZipIcon, sample: BeakerIcon };

export function ProjectList({ label, empty, projects }: { label: string; empty: string; projects: Project[] }) {
  const { t } = useTranslation();
  if (projects.length === 0) return <EmptyList>{empty}</EmptyList>;
  return (
    <List label={label}>
      {projects.map((project) => (
        <LinkRow
          key={project.id}
          to={paths.scans({ org: project.organisation_id, project: project.id })}
          icon={<Tone tone="muted" icon={icons[project.code_provider]} />}
          title={reveal(project.name)}
          details={<ProjectSource project={project} />}
          trailing={
            // Not green: it says that the app can be started, and nothing of what one found.
            <Label variant={project.status === 'ready' ? 'secondary' : 'attention'}>
              {t(`project.status.${project.status}`)}
            </Label>
          }
        />
      ))}
    </List>
  );
}
