import type { Request } from 'playwright-core';
import type { RequestTemplate } from '../core/proof.ts';
import { looksDestructive } from './paths.ts';
import { tokensOf } from './query-tokens.ts';
import type { Chromium, Tab } from './web/browser.ts';
import { type HttpReply, isAccepted, isRedirect, mayBeHtml } from './web/client.ts';
import { type Form, isCsrfField, readPage } from './web/html.ts';
import { valuesOf } from './web/requests.ts';
import type { Session } from './web/session.ts';

const MAX_PATHS = 150;
const MAX_RENDERED = 40;
const MAX_KEPT_HTML = 100_000;
const MAX_ALIKE = 3;
const MAX_REQUESTS = 500;
const MAX_FIELDS = 30;
const MAX_EXAMPLES = 5;
const MAX_EXAMPLE_NAMES = 1000;

/** What the crawls of all visitors found. */
export class SiteMap {
  /** Every address that was opened, with its query. */
  readonly paths = new Set<string>();
  /** The start of each page's HTML. */
  readonly htmlPages = new Map<string, string>();
  /** Values that JSON replies held under each key. */
  readonly examples = new Map<string, string[]>();
  /** For each visitor, a page that holds a CSRF token. */
  readonly tokenPages = new Map<Session, string>();
  /** For each visitor, the session tokens that its links carried, by name. */
  readonly queryTokens = new Map<Session, Map<string, string>>();
  private readonly byShape = new Map<string, RequestTemplate>();

  /** `fixedPaths` are routes with no placeholder, which no other route's placeholder stands for. */
  constructor(readonly fixedPaths: string[] = []) {}

  get requests(): RequestTemplate[] {
    return [...this.byShape.values()];
  }

  add(request: RequestTemplate): void {
    const shape = `${request.method} ${shapeOf(request.path)} ${request.values.map(({ name }) => name).sort()}`;
    const isWanted = this.byShape.size < MAX_REQUESTS && request.values.length <= MAX_FIELDS;
    if (isWanted && !this.byShape.has(shape)) this.byShape.set(shape, request);
  }

  keepExamples({ body }: HttpReply): void {
    for (const [, name = '', text, number] of body.matchAll(/"(\w{1,40})":\s*(?:"([^"\\]{1,80})"|(\d{1,15})\b)/g)) {
      const known = this.examples.get(name) ?? [];
      if (known.length >= MAX_EXAMPLES || this.examples.size >= MAX_EXAMPLE_NAMES) continue;
      this.examples.set(name, [...new Set([...known, text ?? number ?? ''])]);
    }
  }
}

/** Equal for addresses that differ only in their numbers and their query's values. */
function shapeOf(path: string): string {
  return path.replace(/=[^&]*/g, '').replace(/\d+/g, '0');
}

function linkRequest(address: string): RequestTemplate {
  const [, path = '/', query] = /^([^?]*)(.*)$/s.exec(address) ?? [];
  return { method: 'GET', path, values: valuesOf('query', new URLSearchParams(query)), encoding: 'form' };
}

function formRequest({ method, fields, isMultipart }: Form, action: string, formPage: string): RequestTemplate {
  const link = linkRequest(action);
  const own = fields.filter((field) => !isCsrfField(field) && field.type !== 'file');
  const values = valuesOf(
    method === 'GET' ? 'query' : 'body',
    own.map(({ name, value }) => [name, value]),
  );
  if (method === 'GET') return { ...link, values };
  const encoding = isMultipart ? 'multipart' : 'form';
  return {
    ...link,
    method,
    values: [...link.values, ...values],
    encoding,
    ...(fields.some(isCsrfField) && { formPage }),
  };
}

function scriptRequest(request: Request, address: string): RequestTemplate {
  const link = linkRequest(address);
  const encoding = /json/.test(request.headers()['content-type'] ?? '') ? 'json' : 'form';
  try {
    const body = valuesOf('body', Object.entries(Object(request.postDataJSON())));
    return { ...link, method: request.method(), values: [...link.values, ...body], encoding };
  } catch {
    return { ...link, method: request.method() };
  }
}

async function walk(site: SiteMap, session: Session, starts: string[], tab?: Tab): Promise<void> {
  const { client } = session;
  const queue = new Set<string>();
  const alike = new Map<string, number>();
  const enqueue = (address: string, from?: string) => {
    const path = client.localPath(address, from);
    if (!path || queue.has(path) || queue.size >= MAX_PATHS || looksDestructive(path)) return;
    const count = alike.get(shapeOf(path)) ?? 0;
    alike.set(shapeOf(path), count + 1);
    if (count < MAX_ALIKE) queue.add(path);
  };
  for (const path of [session.home ?? '/', ...starts]) enqueue(path);
  tab?.page.on('request', (request) => {
    const path = client.localPath(request.url());
    if (!path || !['xhr', 'fetch'].includes(request.resourceType())) return;
    if (request.method() === 'GET') enqueue(path);
    else site.add(scriptRequest(request, path));
  });

  const tokens = new Map<string, string>();
  site.queryTokens.set(session, tokens);
  let rendered = 0;
  for (const path of queue) {
    const reply = await session.get(path);
    site.paths.add(path);
    for (const [name, value] of tokensOf({ path, values: [] })) tokens.set(name, value);
    site.add(linkRequest(path));
    if (isRedirect(reply)) enqueue(reply.headers.location ?? '', path);
    if (isRedirect(reply) || !isAccepted(reply)) continue;
    if (!mayBeHtml(reply)) {
      site.keepExamples(reply);
      continue;
    }

    site.htmlPages.set(path, reply.body.slice(0, MAX_KEPT_HTML));
    // A page with no script is the same in a browser.
    const isRendered =
      tab &&
      /<script/i.test(reply.body) &&
      rendered++ < MAX_RENDERED &&
      (await tab.visit({ method: 'GET', path, headers: {} }));
    const { links, forms, csrfToken } = readPage((isRendered && (await tab.html())) || reply.body);
    for (const link of links) enqueue(link, path);
    for (const form of forms) {
      const action = client.localPath(form.action, path);
      if (action) site.add(formRequest(form, action, path));
    }
    const hasToken = csrfToken || forms.some(({ fields }) => fields.some(isCsrfField));
    if (hasToken && !site.tokenPages.has(session)) site.tokenPages.set(session, path);
  }
}

/** Follows links and the pages' own requests as one visitor. It notes forms, and submits none. */
export function crawl(site: SiteMap, session: Session, starts: string[], chromium?: Chromium): Promise<void> {
  return chromium ? chromium.withTab(session, (tab) => walk(site, session, starts, tab)) : walk(site, session, starts);
}
