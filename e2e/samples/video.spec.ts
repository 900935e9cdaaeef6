import { unzipSync } from 'fflate';
import { sum } from 'es-toolkit';
import { join } from 'node:path';
import { standardCells } from '../../src/atlas/actions';
import { CELL } from '../../src/atlas/grid';
import { bottomOf } from '../../src/pixels/geometry';
import { boundsOf } from '../../src/pixels/pixels';
import { cellOf } from '../../test/support/art';
import { run, scratchFolder } from '../../test/support/cli';
import { framesOf } from '../../test/support/clips';
import { expect, test } from '../support/fixtures';

/** A red box that bobs on a green screen, with a period of one second. `kept` says which of its frames are stored. */
async function greenScreen(name: string, seconds: number, kept = '1') {
  const file = join(scratchFolder(), name);
  const inputs = ['color=0x10e020:s=320x240:r=24', 'color=0xd04030:s=70x110:r=24'].flatMap((source) => [
    '-f',
    'lavfi',
    '-i',
    source,
  ]);
  const { code, err } = await run('ffmpeg', [
    ...inputs,
    '-filter_complex',
    `overlay=120:90-40*abs(sin(PI*t)),select='${kept}'`,
    '-fps_mode',
    'vfr',
    '-t',
    String(seconds),
    '-pix_fmt',
    'yuv420p',
    file,
  ]);
  if (code !== 0) throw new Error(err);
  return file;
}

test('a green-screen MP4 becomes a clean jump', async ({ studio, page }) => {
  await page.getByLabel('Import files').setInputFiles(await greenScreen('jump.mp4', 3));
  await studio.button('Make up the missing actions').click();
  await expect(page.getByText(/made up from one pose/)).toBeVisible();
  const { sheet } = await studio.downloadDespiteErrors();
  const boxes = standardCells(4).map((cell) => boundsOf(cellOf(sheet, cell), 128) ?? CELL);
  expect(bottomOf(boxes[0]) - bottomOf(boxes[2])).toBeGreaterThanOrEqual(12);
  expect(boxes[2].width / boxes[2].height).toBeCloseTo(70 / 110, 1);
  expect(
    sheet.data.some(
      (alpha, at) => at % 4 === 3 && alpha > 64 && sheet.data[at - 2] > sheet.data[at - 3] + 60,
    ),
  ).toBe(false);
});

test('a long WebM is trimmed first', async ({ studio, page }) => {
  await page.getByLabel('Import files').setInputFiles(await greenScreen('idle.webm', 12));
  await page.getByRole('slider', { name: 'Out' }).fill('2');
  await studio.button('Import').click();
  await studio.expectNote('Idle has 24 frames');
});

test('a video whose frame rate varies keeps its timing', async ({ studio, page }) => {
  // Twelve frames a second for one second, and then two.
  const video = await greenScreen('idle.mp4', 3.04, 'not(mod(n,if(lt(n,24),2,12)))');
  await page.getByLabel('Import files').setInputFiles(video);
  await studio.ready();
  const saved = await studio.saved(() => studio.command('Save project'));
  const [, clip] = Object.entries(unzipSync(saved.bytes)).find(([path]) => path.startsWith('sources/')) ?? [];
  const { durationsMs } = await framesOf(Uint8Array.from(clip ?? []));
  expect(sum(durationsMs.slice(0, 12))).toBeCloseTo(1000, -1);
  expect(durationsMs.slice(12, 16)).toEqual([500, 500, 500, 500]);
});
