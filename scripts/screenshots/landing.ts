import { writeFile } from 'node:fs/promises';
import { packagePath } from '../../src/core/package-root.ts';
import { pages } from './pages.ts';
import { languages, type Stage, themes, viewports, visit } from './visit.ts';

const SHARPNESS = 1.5;

/** Replaces the pictures of the dashboard that the landing page shows. */
export async function captureForLanding(stage: Stage): Promise<void> {
  for (const language of languages) {
    const { page, errors } = await visit(stage, pages.finding, language);
    if (errors.length > 0) throw new Error(errors.join('\n'));
    // Only the browser's own protocol gives WebP.
    const session = await page.context().newCDPSession(page);
    for (const colorScheme of themes) {
      await page.emulateMedia({ colorScheme });
      await page.waitForTimeout(500);
      const clip = { x: 0, y: 0, ...viewports.wide, scale: SHARPNESS };
      const { data } = await session.send('Page.captureScreenshot', { format: 'webp', quality: 80, clip });
      const path = packagePath('web', 'site', 'images', `dashboard-${language}-${colorScheme}.webp`);
      await writeFile(path, data, 'base64');
      console.log(`wrote ${path}`);
    }
    await page.close();
  }
}
