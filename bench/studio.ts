import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { median, sum } from 'es-toolkit';
import { Studio } from '../e2e/support/studio';
import { SHEET_FILE } from '../src/hosts/packageFacts';
import { petsmith, run, scratchFolder } from '../test/support/cli';
import { BASELINE_PET, BASELINE_SHEET, cwebpMs, dwebpMs } from './baselines';
import { inStudio, longestTaskMs } from './browser';
import type { Benchmark } from './figure';

const PAUSE_MS = 4000;

/** Both times are the page's own, so that driving it costs nothing. */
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

async function timeInPage(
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
  const folder = scratchFolder();
  const [zip, best] = [join(folder, 'pet.zip'), join(folder, 'best.webp')];
  await petsmith('build', BASELINE_PET, '--out', zip);
  await petsmith('build', BASELINE_PET, '--out', join(folder, 'usual'));
  await petsmith('build', BASELINE_PET, '--out', join(folder, 'smallest'), '--smallest');
  await run('cwebp', ['-lossless', '-exact', '-m', '6', '-q', '100', BASELINE_SHEET, '-o', best]);
  const sizeOfSheet = (name: string): number =>
    statSync(join(folder, name, SHEET_FILE)).size / statSync(best).size;
  const [decodeMs, encodeMs] = [await dwebpMs(), await cwebpMs()];
  const sessions: Awaited<ReturnType<typeof oneSession>>[] = [];
  while (sessions.length < 5) sessions.push(await oneSession(zip));
  const usual = (name: keyof (typeof sessions)[0]): number =>
    median(sessions.map((session) => session[name]));
  return [
    {
      name: 'From dropping the zip to the pet playing',
      value: usual('play') / decodeMs,
      most: 6,
      unit: '× dwebp',
    },
    {
      name: 'Download straight after an edit',
      value: usual('afterEdit') / encodeMs,
      most: 2,
      unit: '× cwebp',
    },
    { name: 'Download after a pause', value: usual('afterPause') / encodeMs, most: 0.2, unit: '× cwebp' },
    { name: 'Sheet size', value: sizeOfSheet('usual'), most: 1.08, unit: '× cwebp’s smallest' },
    {
      name: 'Sheet size, smallest file',
      value: sizeOfSheet('smallest'),
      most: 1.005,
      unit: '× cwebp’s smallest',
    },
    { name: 'Script before the first screen', value: usual('script') / 1000, most: 200, unit: 'KB gzipped' },
    { name: 'Longest main-thread task', value: usual('longest') / decodeMs, most: 2, unit: '× dwebp' },
  ];
};
