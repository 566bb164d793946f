import axe from 'axe-core';
import type { Page } from 'playwright-core';

/** What axe-core finds on the page, of any impact unless some are named. */
export async function accessibilityViolations(page: Page, impacts?: string[]): Promise<string[]> {
  // Evaluated rather than added as a script, which the CSP would block.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  return page.evaluate(async (wanted) => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    // Colours in mid-transition would be judged instead of the real ones.
    for (const animation of document.getAnimations()) if (animation instanceof CSSTransition) animation.finish();
    const { violations } = await window.axe.run({ resultTypes: ['violations'], preload: false });
    return violations
      .filter(({ impact }) => wanted?.includes(impact) ?? true)
      .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  }, impacts);
}
