import { randomUUID } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import type { FakeGitHub } from './fake-github.ts';
import { notFound } from './http.ts';
import { type Account, describeInstallation, type Installation } from './world.ts';

function redirect(reply: ServerResponse, address: string, query: Record<string, string>) {
  reply.writeHead(302, { location: `${address}?${new URLSearchParams(query)}` }).end();
}

/** What people do on GitHub: sign in, install the App, and create it from a manifest. Its pages ask nothing. */
export class People {
  /** Who is signed in to GitHub in the browser. */
  browsing?: Account;
  /** What the install page does. No result means that it only asked an owner. */
  onInstall?: () => Promise<Installation | undefined>;
  /** The last one that was posted, with the path that it came to. */
  manifest;
  readonly installRequests: { account: Account; requester: Account }[] = [];
  /** Each organisation's members. */
  readonly roles = new Map<Account, Map<Account, 'admin' | 'member'>>();
  readonly #github: FakeGitHub;
  readonly #grants = new Map<string, Account>();

  constructor(github: FakeGitHub) {
    this.#github = github;
  }

  /** A code or a refresh token. Each works once. */
  grant(user: Account) {
    const code = randomUUID();
    this.#grants.set(code, user);
    return code;
  }

  /** As when a user revokes the App's authorisation. */
  revoke(user: Account) {
    for (const [code, holder] of this.#grants) if (holder === user) this.#grants.delete(code);
    for (const [token, identity] of this.#github.tokens) if (identity.user === user) this.#github.tokens.delete(token);
  }

  #exchange({ client_id, client_secret, code, grant_type, refresh_token }) {
    const { app } = this.#github;
    if (client_id !== app.client_id || client_secret !== app.client_secret) {
      return { error: 'incorrect_client_credentials' };
    }
    const isRenewal = grant_type === 'refresh_token';
    const user = this.#grants.get(isRenewal ? refresh_token : code);
    if (!user) return { error: isRenewal ? 'bad_refresh_token' : 'bad_verification_code' };
    this.#grants.delete(isRenewal ? refresh_token : code);
    const access_token = this.#github.issueToken('ghu', { as: 'user', user });
    return { access_token, expires_in: 28_800, refresh_token: this.grant(user), token_type: 'bearer', scope: '' };
  }

  #addPages() {
    const { pages, app } = this.#github;
    pages.set(/^POST \/login\/oauth\/access_token$/, async (_url, request, reply) => {
      const answer = this.#exchange(JSON.parse(await text(request)));
      reply.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(answer));
    });
    pages.set(/^GET \/login\/oauth\/authorize$/, ({ searchParams }, _request, reply) => {
      const address = searchParams.get('redirect_uri') ?? this.manifest.callback_urls[0];
      if (searchParams.get('client_id') !== app.client_id) throw notFound();
      if (!this.manifest.callback_urls.includes(address)) throw notFound();
      redirect(reply, address, { code: this.grant(this.browsing), state: searchParams.get('state') });
    });
    pages.set(new RegExp(`^GET /github-apps/${app.slug}/installations/new$`), async (url, _request, reply) => {
      const installation = await this.onInstall();
      redirect(reply, this.manifest.callback_urls[0], {
        code: this.grant(this.browsing),
        state: url.searchParams.get('state'),
        setup_action: installation ? 'install' : 'request',
        ...(installation && { installation_id: String(installation.id) }),
      });
    });
    pages.set(/^POST (\/organizations\/[^/]+)?\/settings\/apps\/new$/, async (url, request, reply) => {
      this.manifest = { ...JSON.parse(new URLSearchParams(await text(request)).get('manifest')), path: url.pathname };
      this.#github.webhookUrl = this.manifest.hook_attributes.url;
      redirect(reply, this.manifest.redirect_url, {
        code: this.grant(this.browsing),
        state: url.searchParams.get('state'),
      });
    });
  }

  addRoutes() {
    const github = this.#github;
    const shareOf = (user: Account, { repositories }: Installation) =>
      repositories.filter((each) => each.permissionOf(user));
    const reachedBy = (user: Account) => github.installations.filter((each) => shareOf(user, each).length > 0);
    this.#addPages();

    github.route('GET /user', 'user', ({ user }) => ({ ...user, name: null, email: null }));
    github.route('GET /user/emails', 'user', ({ user, page }) =>
      page([
        { email: 'unverified@example.test', primary: false, verified: false },
        { email: `${user.login}@example.test`, primary: true, verified: true },
      ]),
    );
    github.route('GET /user/memberships/orgs/{org}', 'user', ({ user, params }) => {
      const organization = github.accounts.find(({ login }) => login === params.org);
      const role = this.roles.get(organization)?.get(user);
      if (!role) throw notFound();
      return { state: 'active', role, organization: { id: organization.id, login: organization.login } };
    });
    github.route('GET /user/installations', 'user', ({ user, page }) => ({
      total_count: reachedBy(user).length,
      installations: page(reachedBy(user).map(describeInstallation)),
    }));
    github.route('GET /user/installations/{installation_id}/repositories', 'user', ({ user, params, page }) => {
      const installation = reachedBy(user).find(({ id }) => id === Number(params.installation_id));
      if (!installation) throw notFound();
      const share = shareOf(user, installation).map((repository) => {
        const permission = repository.permissionOf(user);
        const permissions = { admin: permission === 'admin', push: permission !== 'read', pull: true };
        return { ...repository.toJSON(), permissions };
      });
      return { total_count: share.length, repositories: page(share) };
    });
    github.route('GET /app/installation-requests', 'app', ({ page }) => page(this.installRequests));
    github.route('POST /app-manifests/{code}/conversions', 'anyone', ({ params }) => {
      if (!this.#grants.delete(params.code)) throw notFound();
      return github.app;
    });
  }
}
