import express, { type Express, type RequestHandler } from 'express';
import { rateLimit } from 'express-rate-limit';
import helmet from 'helmet';
import { sql } from 'kysely';
import { senderOf } from '../accounts/notices/deliver.ts';
import { accountRoutes } from '../accounts/routes.ts';
import { createAuthenticator } from '../accounts/sessions.ts';
import { teamRoutes } from '../accounts/team-routes.ts';
import { billingRoutes } from '../billing/routes.ts';
import { receiveStripeWebhooks } from '../billing/stripe/webhooks.ts';
import { api } from '../contract/index.ts';
import { describeApi } from '../contract/openapi.ts';
import { packagePath } from '../core/package-root.ts';
import { version } from '../core/version.ts';
import type { GitHub } from '../github/app/github.ts';
import { checkRoutes } from '../github/checks/routes.ts';
import { enactWithChecks } from '../github/checks/rulings.ts';
import { createGitHubProject } from '../github/integrations/projects.ts';
import { githubRoutes } from '../github/routes.ts';
import { receiveWebhooks } from '../github/webhooks/intake.ts';
import type { Log } from '../platform/log.ts';
import type { Platform } from '../platform/platform.ts';
import { notFound, RequestError } from '../platform/request-error.ts';
import type { Settings } from '../platform/settings.ts';
import { privacyRoutes } from '../privacy/routes.ts';
import { projectRoutes } from '../projects/routes.ts';
import { cancelScansOf } from '../scans/cancel.ts';
import { importRoutes } from '../scans/imports/import.ts';
import { scanRoutes } from '../scans/routes.ts';
import { triageRoutes } from '../scans/triage/routes.ts';
import type { Resolver } from '../sources/index.ts';
import { waitlistRoutes } from '../waitlist/routes.ts';
import { adminRoutes } from './admin-routes.ts';
import { apiRouter } from './api-router.ts';
import { createAuthoriser } from './authorise.ts';
import { dashboardRouter } from './dashboard.ts';
import { answerErrors } from './errors.ts';
import { limitVisitors } from './limit-visitors.ts';

function securityHeaders({ PUBLIC_URL, GITHUB_URL, TURNSTILE_SITE_KEY, TURNSTILE_URL }: Settings): RequestHandler {
  const turnstile = TURNSTILE_SITE_KEY ? [TURNSTILE_URL] : [];
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'none'"],
        scriptSrc: ["'self'", ...turnstile],
        ...(TURNSTILE_SITE_KEY && { frameSrc: turnstile }),
        styleSrc: ["'self'"],
        imgSrc: ["'self'", 'data:', 'blob:'],
        fontSrc: ["'self'"],
        connectSrc: ["'self'"],
        baseUri: ["'none'"],
        // The set-up page posts the App's manifest to GitHub.
        formAction: ["'self'", new URL(GITHUB_URL).origin],
        frameAncestors: ["'none'"],
      },
    },
    strictTransportSecurity: Boolean(PUBLIC_URL?.startsWith('https:')) && { includeSubDomains: false },
    xFrameOptions: { action: 'deny' },
  });
}

function logRequests(log: Log): RequestHandler {
  return (request, response, next) => {
    const { method, path } = request;
    const start = performance.now();
    response.on('finish', () => {
      const status = response.statusCode;
      // Dashboards poll, so reads that succeed would drown the rest.
      const level = method === 'GET' && status < 400 ? 'debug' : 'info';
      log[level]({ method, path, status, ms: Math.round(performance.now() - start) }, 'Request');
    });
    next();
  };
}

function limitSignIns(counted: 'failed' | 'started', limit: number): RequestHandler {
  return rateLimit({
    windowMs: 15 * 60_000,
    limit,
    skipSuccessfulRequests: counted === 'failed',
    standardHeaders: 'draft-8',
    legacyHeaders: false,
    // With TRUSTED_PROXIES unset these headers are ignored on purpose, and anyone could send them to fill the log.
    validate: { xForwardedForHeader: false, forwardedHeader: false },
    handler: (_request, _response, next) =>
      next(new RequestError(429, `Too many ${counted} sign-ins. Try again in 15 minutes.`)),
  });
}

function health({ db, log }: Platform): RequestHandler {
  return async (_request, response) => {
    try {
      await sql`select 1`.execute(db);
      response.json({ status: 'ok' });
    } catch (err) {
      log.error({ err }, 'The health check failed');
      response.status(503).json({ error: "The database doesn't answer." });
    }
  };
}

export async function createApp(platform: GitHub, resolver?: Resolver): Promise<Express> {
  const { db, log, settings } = platform;
  const authenticate = await createAuthenticator(db, settings.BOOTSTRAP_TOKEN);
  const handlers = [
    ...accountRoutes(platform),
    ...teamRoutes(senderOf(platform, resolver)),
    ...privacyRoutes(platform),
    ...billingRoutes(platform),
    ...checkRoutes(platform),
    ...projectRoutes(platform, (by, wanted) => createGitHubProject(platform, by, wanted), cancelScansOf, resolver),
    ...githubRoutes(platform),
    ...waitlistRoutes(platform, platform.publicUrl),
    ...adminRoutes(platform),
    ...scanRoutes(platform),
    ...importRoutes(platform, enactWithChecks(platform)),
    ...triageRoutes(platform, enactWithChecks(platform)),
  ];
  const description = describeApi(version);

  return express()
    .set('trust proxy', settings.TRUSTED_PROXIES)
    .set('etag', false)
    .use(logRequests(log), securityHeaders(settings))
    .use(['/api', '/healthz'], (_request, response, next) => {
      response.set('Cache-Control', 'no-store');
      next();
    })
    .get('/healthz', health(platform))
    .get('/api/openapi.json', (_request, response) => response.json(description))
    .use(receiveWebhooks(platform), receiveStripeWebhooks(platform))
    .post([api.login.useLink.path, api.githubLogin.authorize.path], limitSignIns('failed', 20))
    .get(api.githubLogin.params.path, limitSignIns('started', 1000))
    .use(limitVisitors(db))
    .use(apiRouter(platform, createAuthoriser(platform, authenticate), handlers))
    .use(dashboardRouter(packagePath('dist', 'web')))
    .use(() => {
      throw notFound('Page');
    })
    .use(answerErrors(log));
}
