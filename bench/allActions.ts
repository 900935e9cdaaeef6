import { join } from 'node:path';
import type { Page } from 'playwright';
import { petsmith, scratchFolder } from '../test/support/cli';
import { BASELINE_PET } from './baselines';
import { inStudio } from './browser';
import type { Benchmark } from './figure';

const WATCHED_MS = 4000;

/** The time between each two frames that the page draws. */
const frameGapsMs = (page: Page): Promise<number[]> =>
  page.evaluate(`new Promise((done) => {
    const times = [];
    const next = (now) => times.push(now) && now - times[0] < ${WATCHED_MS} ? requestAnimationFrame(next) : done(times.slice(1).map((each, at) => each - times[at]));
    requestAnimationFrame(next);
  })`);

export const allActions: Benchmark = async () => {
  const zip = join(scratchFolder(), 'pet.zip');
  await petsmith('build', BASELINE_PET, '--out', zip);
  return inStudio(async (studio, page) => {
    const display = (await frameGapsMs(page)).length;
    await page.getByLabel('Import files').setInputFiles(zip);
    await studio.showView('All actions');
    await page.waitForTimeout(WATCHED_MS);
    const playing = (await frameGapsMs(page)).length;
    const [edited] = await Promise.all([frameGapsMs(page), studio.button('Reverse').click()]);
    return [
      {
        name: 'All actions: time for a frame',
        value: display / playing,
        most: 1.05,
        unit: '× the display’s',
      },
      {
        name: 'All actions, through an edit',
        value: display / edited.length,
        most: 1.15,
        unit: '× the display’s',
      },
    ];
  });
};
