import type { Browser } from 'playwright-core';
import type { Shot } from './pages.ts';
import type { seed } from './seed.ts';

export type Stage = Awaited<ReturnType<typeof seed>> & { browser: Browser; origin: string };

export const languages = ['en', 'fr'] as const;
export const themes = ['light', 'dark'] as const;
export const viewports = { wide: { width: 1200, height: 800 }, narrow: { width: 375, height: 700 } };

/** Loads a page in a new profile. `errors` goes on filling until the page is closed. */
export async function visit({ browser, origin, ids, tokens }: Stage, shot: Shot, locale: string) {
  const token = tokens[shot.as ?? 'operator'];
  const storageState = {
    cookies: [],
    origins: token ? [{ origin, localStorage: [{ name: 'token', value: token }] }] : [],
  };
  const page = await browser.newPage({ locale, storageState, viewport: viewports.wide, reducedMotion: 'reduce' });
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on(
    'console',
    (message) =>
      ['error', 'warning'].includes(message.type()) && errors.push(`${message.text()} ${message.location().url}`),
  );

  try {
    await page.goto(origin + shot.path.replace(/\{(\w+)\}/g, (_, name) => ids[name]), { waitUntil: 'networkidle' });
    await page.getByRole('heading', { level: 1 }).first().waitFor();
    if (shot.open) {
      await shot.open(page);
      // What was opened may have code and data to fetch.
      await page.waitForTimeout(1000);
    }
  } catch (error) {
    errors.push(String(error));
  }
  return { page, errors };
}
