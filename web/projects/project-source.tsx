import { BranchName } from '@primer/react';
import { useTranslation } from 'react-i18next';
import type { Project } from '../../src/contract/index.ts';
import { Dated } from '../ui/time.tsx';

/** Where a project's code comes from, in a line. */
export function ProjectSource({ project }: { project: Project }) {
  const { t } = useTranslation();
  if (project.code_provider === 'sample') return <span>{t('sample.note')}</span>;
  if (!project.repository_url) return <Dated event="created" time={project.created_at} />;
  return (
    <>
      <span>{project.repository_url}</span>
      {project.branch && <BranchName as="span">{project.branch}</BranchName>}
    </>
  );
}
