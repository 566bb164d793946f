import type { FakeGitHub } from './fake-github.ts';
import { allows, notFound, Refusal } from './http.ts';
import { describeInstallation } from './world.ts';

/** The calls about the App, its installations and its deliveries. */
export function addAppRoutes(github: FakeGitHub) {
  function installationIn({ installation_id }: Record<string, string>) {
    const installation = github.installations.find(({ id }) => id === Number(installation_id));
    if (!installation) throw notFound();
    return installation;
  }

  github.route('GET /app', 'app', () => ({ id: github.app.id, slug: github.app.slug, name: 'Proofline' }));
  github.route('GET /app/installations', 'app', ({ page }) => page(github.installations.map(describeInstallation)));
  github.route('GET /app/installations/{installation_id}', 'app', ({ params }) =>
    describeInstallation(installationIn(params)),
  );

  github.route('POST /app/installations/{installation_id}/access_tokens', 'app', ({ params, body }) => {
    const installation = installationIn(params);
    if (installation.suspended) throw new Refusal(403, 'This installation has been suspended');
    const { permissions = github.app.permissions, repository_ids: repositoryIds } = body ?? {};
    const granted = { as: 'installation', permissions: github.app.permissions } as const;
    if (
      repositoryIds?.some((id) => !installation.repositories.some((each) => each.id === id)) ||
      Object.entries(permissions).some(([name, level]) => !allows(granted, `${name}:${level as 'read'}`))
    ) {
      throw new Refusal(422, 'That is more than the installation was granted.');
    }
    const token = github.issueToken('ghs', { as: 'installation', installation, permissions, repositoryIds });
    return { token, expires_at: new Date(Date.now() + 3_600_000).toISOString(), permissions };
  });

  github.route('GET /installation/repositories', 'installation', ({ installation: { repositories }, page }) => ({
    total_count: repositories.length,
    repositories: page(repositories),
  }));
  github.route('GET /repos/{owner}/{repo}', 'metadata:read', ({ repository }) => repository);
  github.route('GET /repos/{owner}/{repo}/collaborators/{username}/permission', 'metadata:read', (call) => {
    const user = github.accounts.find(({ login }) => login === call.params.username);
    if (!user) throw notFound();
    const permission = call.repository.permissionOf(user) ?? (call.repository.private ? 'none' : 'read');
    return { permission, role_name: permission, user };
  });

  github.route('GET /app/hook/deliveries', 'app', ({ page }) =>
    page(github.deliveries.map(({ payload, ...listed }) => listed).reverse()),
  );
  github.route('POST /app/hook/deliveries/{delivery_id}/attempts', 'app', ({ params }) => {
    const delivery = github.deliveries.find(({ id }) => id === params.delivery_id);
    if (!delivery) throw notFound();
    void github.redeliver(delivery);
    return {};
  });
}
