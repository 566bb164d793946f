import type { Service } from '../../core/deployment.ts';
import { WORK_DIR } from '../sandbox.ts';

type Variables = Record<string, string>;

interface ServiceRecipe {
  port: number;
  /** Returns once the service answers. */
  script: string;
  variables(own: Variables): Variables;
}

const DATA = `${WORK_DIR}/postgres`;

export const serviceRecipes: Record<Service, ServiceRecipe> = {
  postgres: {
    port: 5432,
    script: [
      `initdb --pgdata ${DATA} --username "$PGUSER" --auth trust --encoding UTF8 --no-sync >/dev/null`,
      `pg_ctl --pgdata ${DATA} --log /tmp/postgres.log --silent -o "-k /tmp -F -c shared_buffers=16MB" start`,
      '[ "$PGDATABASE" = postgres ] || createdb -- "$PGDATABASE"',
    ].join('\n'),
    // Any password is accepted, so an app with its own settings needs only the user and the database to match.
    variables: ({ POSTGRES_USER = 'postgres', POSTGRES_DB = 'app' }) => ({
      DATABASE_URL: `postgresql://${encodeURIComponent(POSTGRES_USER)}:postgres@127.0.0.1:5432/${encodeURIComponent(POSTGRES_DB)}`,
      PGHOST: '127.0.0.1',
      PGPORT: '5432',
      PGUSER: POSTGRES_USER,
      PGPASSWORD: 'postgres',
      PGDATABASE: POSTGRES_DB,
    }),
  },
  redis: {
    port: 6379,
    script: [
      "redis-server --bind 127.0.0.1 --dir /tmp --save '' --daemonize yes --pidfile /tmp/redis.pid >/dev/null",
      'until redis-cli ping >/dev/null 2>&1; do sleep 0.05; done',
    ].join('\n'),
    variables: () => ({ REDIS_URL: 'redis://127.0.0.1:6379', REDIS_HOST: '127.0.0.1', REDIS_PORT: '6379' }),
  },
};
