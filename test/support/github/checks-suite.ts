import { findServedRepository } from '../../../src/github/installations/repositories.ts';
import type { Database } from '../databases.ts';
import { Client } from '../server.ts';
import { type Edits, PullRequest } from './pull-request.ts';
import { suiteApp, suiteGitHub } from './suite.ts';

const QUEUES = ['delivery', 'catch-up', 'sync', 'served', 'post'].map((name) => `github.${name}`);

/** A server that is the fake's App, with what the tests of checks share. */
export function suiteChecks(database: Database, environment: object = {}) {
  const github = suiteGitHub();
  const server = suiteApp(github, database, environment);
  const [author, reviewer, reader, admin] = ['ada', 'grace', 'mallory', 'olive'].map((login) =>
    github.addAccount(login),
  );
  const settled = () => server.idle([...QUEUES, 'scan.run', 'scan.ended']);

  /** A repository in an account of its own, on which the App isn't installed yet. */
  function addRepository(files: Record<string, string>, { isPrivate = true } = {}) {
    const account = github.addAccount(`team-${github.accounts.length}`, 'Organization');
    const repository = github.addRepository(account, 'shop', files);
    repository.private = isPrivate;
    repository.collaborators.set(author, 'write').set(reviewer, 'write').set(reader, 'read').set(admin, 'admin');
    return repository;
  }

  /** Gives the repository's project, and a client of an owner. */
  async function install(repository) {
    await github.install(repository.owner, [repository]);
    await settled();
    const { projectId: project, organisationId: org } = await findServedRepository(server.db, repository.id);
    const { token } = await server.signIn(admin);
    // A restart changes the server's port.
    const owner = () => new Client(server.url, token);

    async function open(edits: Edits, { by = author, base = 'main', fork = undefined } = {}) {
      const pull = new PullRequest(github, repository, by, base, fork);
      await pull.open(edits);
      await settled();
      return pull;
    }
    const call = (name, params = {}, body?, query?) => owner().ok(name, { org, project, ...params }, { body, query });
    return { repository, org, project, owner, open, call };
  }

  const served = (files, options?) => install(addRepository(files, options));
  return { github, server, author, reviewer, reader, settled, addRepository, install, served };
}

/** The scan that a check run links to. */
export const scanOf = (check) => ({ scan: check.details_url.split('/').at(-1) });
