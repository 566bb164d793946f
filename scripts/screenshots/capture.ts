import { join } from 'node:path';
import { accessibilityViolations } from '../../test/browser/accessibility.ts';
import { pages } from './pages.ts';
import { languages, type Stage, themes, viewports, visit } from './visit.ts';

function variantsOf(prefix: string) {
  return themes.flatMap((colorScheme) =>
    Object.entries(viewports).map(([width, viewport]) => ({
      name: `${prefix}-${colorScheme}-${width}`,
      colorScheme,
      viewport,
    })),
  );
}

/** Each page and language that has a picture whose name matches. */
export function plan(only: RegExp) {
  return Object.entries(pages)
    .flatMap(([name, shot]) =>
      languages.map((language) => ({
        shot,
        language,
        variants: variantsOf(`${name}-${language}`).filter((variant) => only.test(variant.name)),
      })),
    )
    .filter(({ variants }) => variants.length > 0);
}

/** Saves the pictures, prints what is wrong with each, and gives the number of faults. */
export async function capture(stage: Stage, visits: ReturnType<typeof plan>, folder: string): Promise<number> {
  let count = 0;
  for (const { shot, language, variants } of visits) {
    const { page, errors } = await visit(stage, shot, language);
    for (const { name, colorScheme, viewport } of variants) {
      await page.setViewportSize(viewport);
      await page.emulateMedia({ colorScheme });
      const violations = await accessibilityViolations(page, ['serious', 'critical']);
      // What a button opens is placed in the window, not on the page.
      const fullPage = (await page.locator('[aria-modal="true"]').count()) === 0;
      await page.screenshot({ path: join(folder, `${name}.png`), fullPage, animations: 'disabled' });
      const overflow = (await page.evaluate(() => document.documentElement.scrollWidth)) - viewport.width;
      const faults = [
        ...errors.splice(0),
        ...violations,
        ...(overflow > 0 ? [`Scrolls sideways by ${overflow} px`] : []),
      ];
      console.log(faults.length > 0 ? [`FAILED ${name}`, ...faults].join('\n  ') : `ok ${name}`);
      count += faults.length;
    }
    await page.close();
  }
  return count;
}
