import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { median, sum } from 'es-toolkit';
import { Studio } from '../e2e/support/studio';
import { petsmith, scratchFolder } from '../test/support/cli';
import { BASELINE_PET, cwebpMs, dwebpMs } from './baselines';
import { inStudio, longestTaskMs, timeInPage } from './browser';
import type { Benchmark } from './figure';

const PAUSE_MS = 4000;

function dropToPlayingMs(studio: Studio, zip: string): Promise<number> {
  return timeInPage(
    studio,
    'change',
    `new Promise((done) => {
    const look = () => document.querySelector('[aria-label=Preview] canvas')?.getContext('2d').getImageData(96, 120, 1, 1).data[3] ? done() : requestAnimationFrame(look);
    look();
  })`,
    () => studio.page.getByLabel('Import files').setInputFiles(zip),
  );
}

function downloadMs(studio: Studio): Promise<number> {
  return timeInPage(
    studio,
    'click',
    `new Promise((done) => {
    const create = URL.createObjectURL;
    URL.createObjectURL = (blob) => (done(), create(blob));
  })`,
    () => studio.saved(() => studio.button('Download').click()),
  );
}

function oneSession(
  zip: string,
): Promise<Record<'play' | 'afterEdit' | 'afterPause' | 'longest' | 'script', number>> {
  return inStudio(async (studio, page) => {
    const early = await page.evaluate<string[]>(`performance.getEntriesByType('resource')
      .filter(({ name, startTime }) => name.endsWith('.js') && startTime < 500 + performance.getEntriesByName('first-contentful-paint')[0].startTime).map(({ name }) => name)`);
    const script = sum(
      early.map((name) => gzipSync(readFileSync(join('dist/studio', new URL(name).pathname))).length),
    );
    const times = { play: 0, afterEdit: 0, afterPause: 0 };
    const longest = await longestTaskMs(page, async () => {
      times.play = await dropToPlayingMs(studio, zip);
      await page.waitForTimeout(PAUSE_MS);
      await studio.clickCell(9);
      await page.keyboard.press('ArrowLeft');
      times.afterEdit = await downloadMs(studio);
      await studio.clickCell(9);
      await page.keyboard.press('ArrowLeft');
      await page.waitForTimeout(PAUSE_MS);
      times.afterPause = await downloadMs(studio);
    });
    return { ...times, longest, script };
  });
}

export const studio: Benchmark = async () => {
  const zip = join(scratchFolder(), 'pet.zip');
  await petsmith('build', BASELINE_PET, '--out', zip);
  const [decodeMs, encodeMs] = [await dwebpMs(), await cwebpMs()];
  const sessions: Awaited<ReturnType<typeof oneSession>>[] = [];
  while (sessions.length < 5) sessions.push(await oneSession(zip));
  const usual = (name: keyof (typeof sessions)[0]): number =>
    median(sessions.map((session) => session[name]));
  return [
    {
      name: 'From dropping the zip to the pet playing',
      value: usual('play') / decodeMs,
      most: 3,
      unit: '× dwebp',
    },
    {
      name: 'Download straight after an edit',
      value: usual('afterEdit') / encodeMs,
      most: 2,
      unit: '× cwebp',
    },
    { name: 'Download after a pause', value: usual('afterPause') / encodeMs, most: 0.2, unit: '× cwebp' },
    { name: 'Script before the first screen', value: usual('script') / 1000, most: 200, unit: 'KB gzipped' },
    { name: 'Longest main-thread task', value: usual('longest') / decodeMs, most: 1, unit: '× dwebp' },
  ];
};
