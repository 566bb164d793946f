import { shellWord } from '../../core/shell.ts';
import { type Draft, type Project, servicesFor } from './project.ts';

const clients = {
  postgres: /^(pg|postgres|pg-promise|slonik|prisma:postgres(ql)?)$/,
  redis: /^(redis|ioredis|bull|bullmq)$/,
  MongoDB: /^(mongoose|mongodb|prisma:mongodb)$/,
  MySQL: /^(mysql2?|mariadb|prisma:mysql)$/,
};

const ENTRY_FILE = /^((src|server|app)\/)?(server|app|index|main)\.[cm]?js$/;

async function chooseManager(project: Project, declared: unknown): Promise<{ name: string; install: string }> {
  const [, declaredName, version] = /^(\w+)@(\d[\w.-]*)/.exec(String(declared)) ?? [];
  const manager = (name: string, from: string, fallback: string, flag: string) => ({
    name,
    install: `npm install --global --prefix ~/.local ${from}@${declaredName === name ? version : fallback}\n${name} install ${flag}`,
  });
  if (project.find('pnpm-lock.yaml')) {
    const isOld = /^lockfileVersion: '?[56]/.test(await project.read('pnpm-lock.yaml'));
    return manager('pnpm', 'pnpm', isOld ? '8' : '10', '--frozen-lockfile');
  }
  if (project.find('yarn.lock')) {
    const isModern = project.find('.yarnrc.yml') || /^__metadata:/m.test(await project.read('yarn.lock'));
    return isModern
      ? manager('yarn', '@yarnpkg/cli-dist', '4', '--immutable')
      : manager('yarn', 'yarn', '1', '--frozen-lockfile');
  }
  if (project.find('bun.lock', 'bun.lockb')) return manager('bun', 'bun', '1', '--frozen-lockfile');
  return { name: 'npm', install: project.find('package-lock.json', 'npm-shrinkwrap.json') ? 'npm ci' : 'npm install' };
}

async function findServerFile(project: Project, main: unknown): Promise<string | undefined> {
  for (const path of [String(main).replace(/^\.\//, ''), ...project.paths.filter((each) => ENTRY_FILE.test(each))]) {
    if (/\.listen\(/.test(await project.read(path))) return path;
  }
  return undefined;
}

export async function draftNode(project: Project): Promise<Draft | undefined> {
  if (!project.find('package.json')) return undefined;
  let manifest: Record<string, unknown>;
  try {
    manifest = Object(JSON.parse(await project.read('package.json')));
  } catch {
    return { instructions: {}, problems: ["package.json isn't valid JSON."] };
  }

  const manager = await chooseManager(project, manifest.packageManager);
  const run = (...names: string[]) => {
    const name = names.find((each) => typeof Object(manifest.scripts)[each] === 'string');
    return name && `${manager.name} run ${name}`;
  };
  const libraries = Object.keys(Object(manifest.dependencies));
  const prisma = /datasource[^}]{0,500}provider\s*=\s*"(\w+)"/.exec(await project.read('prisma/schema.prisma'))?.[1];
  const { services, problems } = servicesFor([...libraries, `prisma:${prisma}`], clients);
  const serverFile = await findServerFile(project, manifest.main);
  const needsInstall =
    libraries.length > 0 || manifest.devDependencies || manifest.workspaces || manager.name !== 'npm';
  const instructions = {
    install: needsInstall ? manager.install : undefined,
    build: run('build'),
    migrate: run('migrate', 'db:migrate'),
    seed: run('seed', 'db:seed'),
    start: run('start', 'serve') ?? (serverFile ? `node ${shellWord(`./${serverFile}`)}` : run('dev')),
    services,
  };
  return { instructions, problems };
}
