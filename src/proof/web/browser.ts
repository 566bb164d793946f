import type { Duplex } from 'node:stream';
import type { Browser, ConnectOverCDPTransport, Page } from 'playwright-core';
import type { Box } from '../../sandbox/index.ts';
import type { BuiltRequest } from './requests.ts';
import type { Session } from './session.ts';

const PAGE_TIMEOUT_MS = 15_000;
const QUIET_MS = 100;
const MAX_SETTLE_MS = 3000;
const MAX_MESSAGE_LENGTH = 64 * 2 ** 20;
const MAX_SCREENSHOT_BYTES = 500_000;
const NOT_FOUND = 127;

// Chromium's own sandbox needs user namespaces, which a box forbids. The box stands in for it.
const FLAGS = [
  '--headless --no-sandbox --no-zygote --disable-gpu --no-first-run --no-startup-window --disable-crash-reporter',
  '--disable-background-networking --disable-component-update --disable-sync --disable-extensions --disable-quic',
  '--user-data-dir=/tmp/chromium --remote-debugging-pipe',
].join(' ');
// The headless shell has no browser window to build, and so starts several times as fast.
const LAUNCH = `program=$(command -v chromium-headless-shell || command -v chromium || command -v chromium-browser)
exec "\${program:-chromium}" ${FLAGS} 3<&0 4>&1 </dev/null >/dev/null 2>&1`;

function overPipe(pipe: Duplex): ConnectOverCDPTransport {
  const transport: ConnectOverCDPTransport = {
    send: (message) => void pipe.write(`${JSON.stringify(message)}\0`),
    close: () => void pipe.destroy(),
  };
  let unread = '';
  pipe.setEncoding('utf8').on('data', (text: string) => {
    const messages = text.split('\0');
    messages[0] = unread + messages[0];
    unread = messages.pop() ?? '';
    try {
      if (unread.length > MAX_MESSAGE_LENGTH) pipe.destroy();
      // Playwright expects each message in a task of its own.
      for (const message of messages.map((each) => JSON.parse(each)))
        setImmediate(() => transport.onmessage?.(message));
    } catch {
      pipe.destroy();
    }
  });
  pipe.on('end', () => pipe.destroy()).on('close', () => transport.onclose?.());
  return transport;
}

/**
 * A page in the tools box. Playwright's `context.request`, `page.request` and `route.fetch` send from this process,
 * outside every sandbox, so nothing here may use them.
 */
export class Tab {
  private pending = 0;
  private lastActivity = 0;

  constructor(
    readonly page: Page,
    private readonly origin: string,
  ) {
    const count = (change: number) => () => {
      this.pending += change;
      this.lastActivity = Date.now();
    };
    page.on('request', count(1)).on('requestfinished', count(-1)).on('requestfailed', count(-1));
    page.on('dialog', (dialog) => dialog.dismiss().catch(() => {}));
  }

  /** False if the page didn't load. */
  async visit({ method, path, headers, body, fragment }: BuiltRequest): Promise<boolean> {
    const { page } = this;
    await page.goto('about:blank').catch(() => {});
    if (method !== 'GET') {
      await page.route('**/*', (route) => route.continue({ method, headers, postData: body }).catch(() => {}), {
        times: 1,
      });
    }
    const loaded = await page.goto(`${this.origin}${path}${fragment ? `#${fragment}` : ''}`).then(
      () => true,
      () => false,
    );
    await this.settle();
    return loaded;
  }

  /** Waits for the page's own requests to end. */
  async settle(): Promise<void> {
    this.lastActivity = Date.now();
    const giveUpAt = Date.now() + MAX_SETTLE_MS;
    while (Date.now() < giveUpAt && (this.pending > 0 || Date.now() - this.lastActivity < QUIET_MS)) {
      await new Promise((resolve) => setTimeout(resolve, QUIET_MS / 4));
    }
    this.pending = 0;
  }

  /** Undefined if the page is stuck, as in an endless loop. */
  html(): Promise<string | undefined> {
    return this.page
      .locator('html')
      .first()
      .innerHTML()
      .catch(() => undefined);
  }

  /** None if the page shows a secret, since a picture can't be masked. */
  async screenshot(mask: (text: string) => string): Promise<string | undefined> {
    const html = await this.html();
    if (html === undefined || mask(html) !== html) return undefined;
    const png = await this.page.screenshot().catch(() => undefined);
    return png && png.length <= MAX_SCREENSHOT_BYTES ? png.toString('base64') : undefined;
  }
}

export class Chromium {
  private constructor(private readonly browser: Browser) {}

  static async launch(tools: Box): Promise<Chromium> {
    const { chromium } = await import('playwright-core');
    const { stdio, exitCode } = tools.run({ script: LAUNCH });
    try {
      return new Chromium(await chromium.connectOverCDP(overPipe(stdio)));
    } catch {
      stdio.destroy();
      tools.ended.throwIfAborted();
      if ((await exitCode) === NOT_FOUND)
        throw new Error("Chromium isn't on this machine. Run: apt-get install chromium");
      throw new Error("Chromium didn't start in the sandbox.");
    }
  }

  /** Lends a tab that is signed in as the session is. */
  async withTab<Result>(session: Session, use: (tab: Tab) => Promise<Result>): Promise<Result> {
    const { origin } = session.client;
    const { cookie = '', ...extraHTTPHeaders } = session.headers;
    const inHeader = [...cookie.matchAll(/([^=; ]+)=([^;]*)/g)].map(
      ([, name = '', value = '']) => [name, value] as const,
    );
    const context = await this.browser.newContext({
      acceptDownloads: false,
      serviceWorkers: 'block',
      viewport: { width: 1024, height: 640 },
      extraHTTPHeaders,
      storageState: {
        cookies: [],
        origins: session.localStorage.length > 0 ? [{ origin, localStorage: session.localStorage }] : [],
      },
    });
    try {
      context.setDefaultTimeout(PAGE_TIMEOUT_MS);
      for (const [name, value] of [...inHeader, ...session.cookies]) {
        // Chromium refuses some cookies that servers send.
        await context.addCookies([{ name, value, url: origin }]).catch(() => {});
      }
      return await use(new Tab(await context.newPage(), origin));
    } finally {
      await context.close().catch(() => {});
    }
  }
}
