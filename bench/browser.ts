import { readFileSync } from 'node:fs';
import { sum } from 'es-toolkit';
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

/** From the page's next `startEvent` until `finished`, a promise in the page, by the page's own clock. */
export async function timeInPage(
  { page }: Studio,
  startEvent: string,
  finished: string,
  act: () => Promise<unknown>,
): Promise<number> {
  await page.evaluate(`void (window.timing = new Promise((done) => addEventListener('${startEvent}', () => {
    const startedAt = performance.now();
    ${finished}.then(() => done(performance.now() - startedAt));
  }, { capture: true, once: true })))`);
  await act();
  return page.evaluate<number>('window.timing');
}

/** The memory of all the browser's processes, with shared pages counted once. Linux only. */
export async function browserMb(page: Page): Promise<number> {
  const devTools = await page.context().browser()?.newBrowserCDPSession();
  const ids = (await devTools?.send('SystemInfo.getProcessInfo'))?.processInfo.map(({ id }) => id) ?? [];
  return (
    sum(
      ids.map((id) => Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${id}/smaps_rollup`, 'utf8'))?.[1])),
    ) / 1000
  );
}
