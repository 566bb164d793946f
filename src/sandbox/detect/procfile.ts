import type { Draft, Project } from './project.ts';

export async function draftProcfile(project: Project): Promise<Draft | undefined> {
  const lines = (await project.read('Procfile')).matchAll(/^[ \t]*([\w-]{1,60})[ \t]*:[ \t]*(\S.*)$/gm);
  const { web, release, ...processes } = Object.fromEntries(
    [...lines].map(([, name, script]) => [name, script?.trim()]),
  );
  return web ? { instructions: { start: web, migrate: release, processes }, problems: [] } : undefined;
}
