import { shellWord } from '../../core/shell.ts';
import { type Draft, type Project, servicesFor } from './project.ts';

const clients = {
  postgres: /^(psycopg2?(-binary)?|asyncpg|pg8000)$/,
  redis: /^(redis|django-redis|aioredis|rq)$/,
  MongoDB: /^(pymongo|motor|mongoengine|flask-pymongo)$/,
  MySQL: /^(mysqlclient|pymysql|aiomysql|mysql-connector-python)$/,
};

const REQUIREMENTS = ['requirements.txt', 'requirements/local.txt', 'requirements/dev.txt', 'requirements/base.txt'];
const MANIFESTS = [...REQUIREMENTS, 'pyproject.toml', 'Pipfile', 'setup.py'];
const NOT_THE_APP = /(^|\/)(tests?|docs?|examples?|scripts|migrations|\.?venv)\/|(^|\/)(test_|conftest|setup\.py)/;
const MAX_FILES_READ = 200;

/** The tool lives outside the app's own environment, which it would otherwise prune. */
function withTool(tool: string, command: string): string {
  return `python3 -m venv /tmp/tool\n/tmp/tool/bin/pip install ${tool}\nVIRTUAL_ENV="$PWD/.venv" /tmp/tool/bin/${tool} ${command}`;
}

function installCommand(project: Project): string | undefined {
  const requirements = project.find(...REQUIREMENTS);
  if (requirements) return `pip install -r ${requirements}`;
  if (project.find('uv.lock')) return withTool('uv', 'sync --frozen --inexact');
  if (project.find('poetry.lock')) return withTool('poetry', 'install --no-root');
  if (project.find('Pipfile')) return withTool('pipenv', 'install');
  if (project.find('pyproject.toml')) return withTool('uv', 'pip install -r pyproject.toml');
  return project.find('setup.py') && 'pip install .';
}

function startCommand(path: string, code: string): string | undefined {
  const hasMain = /^if __name__ ?== ?['"]__main__['"]/m.test(code);
  if (hasMain && /\b(serve_forever|run_app|(\w*app\w*|uvicorn|socketio)\.run)\(/.test(code)) {
    return `python3 ${shellWord(`./${path}`)}`;
  }
  const module = path.replace(/(\/__init__)?\.py$/, '').replaceAll('/', '.');
  if (!/^[\w.]+$/.test(module)) return undefined;
  const [, name, framework] = /^(\w+)(?:: ?\w+)? ?= ?(?:\w+\.)?(Flask|FastAPI|Starlette)\(/m.exec(code) ?? [];
  if (framework === 'Flask') return `flask --app ${module}:${name} run --port "$PORT"`;
  if (framework) return `uvicorn ${module}:${name} --port "$PORT"`;
  const isFactory = /^def create_app\(/m.test(code) && /\bFlask\(/.test(code);
  return isFactory ? `flask --app ${module} run --port "$PORT"` : undefined;
}

async function findStart(project: Project): Promise<{ start?: string; migrate?: string }> {
  const files = project.paths
    .filter((path) => path.endsWith('.py') && !NOT_THE_APP.test(path))
    .slice(0, MAX_FILES_READ);
  const manage = files.find((path) => /^([\w-]+\/)?manage\.py$/.test(path));
  if (manage && /django/i.test(await project.read(manage))) {
    const command = `python3 ./${manage}`;
    return { migrate: `${command} migrate --noinput`, start: `${command} runserver --noreload "$PORT"` };
  }
  for (const path of files) {
    const start = startCommand(path, await project.read(path));
    if (start) return { start };
  }
  return {};
}

export async function draftPython(project: Project): Promise<Draft | undefined> {
  const steps = await findStart(project);
  const command = installCommand(project);
  if (!steps.start && !command) return undefined;

  const manifests = await Promise.all(MANIFESTS.map((path) => project.read(path)));
  const libraries: string[] =
    manifests
      .join('\n')
      .toLowerCase()
      .replace(/#.*/g, '')
      .match(/[a-z][\w-]*/g) ?? [];
  const { services, problems } = servicesFor(libraries, clients);
  const server = steps.start?.startsWith('uvicorn') && !libraries.includes('uvicorn') ? '\npip install uvicorn' : '';
  const install = command && `python3 -m venv .venv\n${command}${server}`;
  return { instructions: { install, ...steps, services }, problems };
}
