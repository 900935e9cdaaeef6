import { chromium, type Page } from 'playwright';
import { Studio } from '../e2e/support/studio';
import { launchOptions } from '../scripts/browser';
import { serveStudio } from '../test/support/cli';

/** Runs `work` on the built studio, in a profile of its own. */
export async function inStudio<Result>(
  work: (studio: Studio, page: Page) => Promise<Result>,
): Promise<Result> {
  const [server, browser] = await Promise.all([serveStudio(), chromium.launch(launchOptions())]);
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: 'en-GB' });
    await page.goto(server.address);
    // A first visit is over once the studio has been kept for use offline.
    await page.getByText('Ready to work offline').waitFor({ timeout: 60_000 });
    return await work(new Studio(page), page);
  } finally {
    await browser.close();
    await server.stop();
  }
}

/** The longest that the page's main thread was busy during `work`. Browsers report only tasks of 50 ms or more. */
export async function longestTaskMs(page: Page, work: () => Promise<unknown>): Promise<number> {
  const durations = await page.evaluateHandle(() => {
    const seen = [0];
    new PerformanceObserver((list) =>
      seen.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: 'longtask' });
    return seen;
  });
  await work();
  return Math.max(...(await durations.jsonValue()));
}
