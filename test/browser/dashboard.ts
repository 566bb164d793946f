import { join } from 'node:path';
import type { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { createOperatorLink } from '../../src/accounts/login-link.ts';
import { cleanUps } from '../support/clean-ups.ts';
import { type Database, newStorage } from '../support/databases.ts';
import { spawnServer } from '../support/process.ts';
import { startTestServer } from '../support/server.ts';
import { entriesOf, writeZip } from '../support/zip-writer.ts';
import { accessibilityViolations } from './accessibility.ts';
import { launchChromium } from './chromium.ts';

const WIDE = { width: 1200, height: 800 };
const NARROW = { width: 375, height: 700 };

let browser: Promise<Browser>;

/** One for the test file. */
function sharedBrowser() {
  if (!browser) {
    browser = launchChromium();
    cleanUps.push(async () => {
      const launched = browser;
      browser = undefined;
      await (await launched).close();
    });
  }
  return browser;
}

interface Options extends BrowserContextOptions {
  settings?: object;
  database?: Database;
  /** Chromium logs each failed request. These are the failures that the test causes on purpose. */
  expectedFailures?: RegExp;
}

/** The embedded database is tried with the built command. The rest save the seconds that it takes to load. */
async function serve(environment) {
  if (!environment.DATABASE_URL) return spawnServer(environment);
  const server = await startTestServer(environment);
  onTestFinished(server.close);
  return { ...server, link: new URL(await createOperatorLink(server.db, server.publicUrl)) };
}

/** A new server and a new browser profile. The test fails on anything in the console, a CSP report included. */
export async function openDashboard({ settings, database = 'postgres', expectedFailures, ...profile }: Options = {}) {
  const environment = { ...(await newStorage(database)), ...settings };
  const server = await serve(environment);
  const context = await (await sharedBrowser()).newContext({
    viewport: WIDE,
    locale: 'en-GB',
    reducedMotion: 'reduce',
    ...profile,
  });
  context.setDefaultTimeout(40_000);

  const problems = [];
  context.on('weberror', (error) => problems.push(error.error().message));
  context.on('dialog', (dialog) => problems.push(`A dialog opened: ${dialog.message()}`) && dialog.dismiss());
  context.on('console', (message) => {
    const isExpected = message.text().startsWith('Failed to load resource') && expectedFailures?.test(message.text());
    if (!isExpected) problems.push(message.text());
  });
  await context.addInitScript(() => {
    addEventListener('securitypolicyviolation', (event) => console.error(`CSP: ${event.violatedDirective}`));
  });
  onTestFinished(async () => {
    await context.close();
    expect(problems).toEqual([]);
  });
  return { page: await context.newPage(), server, environment };
}

export async function signedIn(options?: Options) {
  const dashboard = await openDashboard(options);
  await dashboard.page.goto(dashboard.server.link.href);
  await dashboard.page.waitForURL('**/organisations/*');
  return dashboard;
}

type Scope = Page | Locator;
const byRole = (role) => (scope: Scope, name: string | RegExp) => scope.getByRole(role, { name, exact: true });
export const [button, heading, link, region] = ['button', 'heading', 'link', 'region'].map(byRole);
export const rowsOf = (scope: Scope, name: string) => byRole('list')(scope, name).locator('> li');

/** Waits until the element is on screen. */
export async function see(locator: Locator) {
  await expect(locator.waitFor()).resolves.toBeUndefined();
}

/** Checks the page narrow and dark, then wide and light. Neither may scroll sideways. */
export async function checkPage(page: Page, name: string) {
  for (const [colorScheme, viewport] of [
    ['dark', NARROW],
    ['light', WIDE],
  ] as const) {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    if (process.env.SCREENSHOTS) {
      await page.screenshot({
        path: join(process.env.SCREENSHOTS, `${name}-${colorScheme}.png`),
        fullPage: true,
        animations: 'disabled',
      });
    }
    // Axe is slow, so the dark theme is left to runs that take screenshots.
    if (colorScheme === 'light' || process.env.SCREENSHOTS) {
      expect(await accessibilityViolations(page), `${name}, ${colorScheme}`).toEqual([]);
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBeLessThanOrEqual(viewport.width);
  }
}

export const zipOf = (files: Record<string, string | Buffer>) => writeZip(entriesOf(files));

export async function chooseZip(page: Page, name: string, buffer: Buffer) {
  const chooser = page.waitForEvent('filechooser');
  await page.getByText(/^Drop a zip here|Drop or choose another zip/).click();
  await (await chooser).setFiles({ name, mimeType: 'application/zip', buffer });
}

/** Opens the dialog, and accepts the choice that it offers. */
export async function startScan(page: Page, opener = 'Start Scan') {
  await button(page, opener).click();
  await button(page.getByRole('dialog'), 'Start Scan').click();
}

/** From the overview to the page of a running scan. */
export async function uploadAndScan(page: Page, name: string, files: Record<string, string>) {
  await link(page, 'Scan from a zip file').click();
  await chooseZip(page, name, zipOf(files));
  await button(page, 'Create Project').click();
  await startScan(page);
}

export async function expectNotClean(page: Page) {
  expect(await page.getByRole('main').innerText()).not.toMatch(/no issues|Completed/i);
}
