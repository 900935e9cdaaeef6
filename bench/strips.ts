import { join } from 'node:path';
import { SHEET_FILE } from '../src/hosts/packageFacts';
import { petsmith, scratchFolder } from '../test/support/cli';
import { sample } from '../test/support/samples';
import { cwebpMs } from './baselines';
import { inStudio, timeInPage } from './browser';
import { medianOf, programMs, timeMs, type Benchmark } from './figure';

const FIRST_ROW_SHOWS = `new Promise((done) => {
  const look = () => document.querySelector('.cut-poses canvas, [aria-label=Preview] canvas') ? done() : requestAnimationFrame(look);
  look();
})`;

export const strips: Benchmark = async () => {
  const [folder, out] = [sample('strips/frankie'), scratchFolder()];
  await petsmith('build', folder, '--out', out);
  const baselineMs = await cwebpMs(join(out, SHEET_FILE));
  const buildingMs = (input: string): Promise<number> =>
    programMs(process.execPath, 'dist/cli/main.js', 'build', input, '--out', join(out, 'pet.zip'));
  const [buildMs, stillMs] = [await buildingMs(folder), await buildingMs(sample('stills/plush.png'))];
  const firstRowMs = await medianOf(() =>
    inStudio((studio, page) =>
      timeInPage(studio, 'change', FIRST_ROW_SHOWS, () =>
        page.getByLabel('Import a folder').setInputFiles(folder),
      ),
    ),
  );
  const studioMs = await medianOf(() =>
    inStudio((studio) =>
      timeMs(async () => {
        await studio.pickFolder(folder);
        await studio.saved(() => studio.button('Download').click());
      }),
    ),
  );
  return [
    { name: 'Strips to zip, petsmith build', value: buildMs / baselineMs, most: 3, unit: '× cwebp' },
    { name: 'Strips to the first row playing', value: firstRowMs / baselineMs, most: 1, unit: '× cwebp' },
    { name: 'Strips to zip, in the studio', value: studioMs / baselineMs, unit: '× cwebp' },
    { name: 'One still to zip, petsmith build', value: stillMs / buildMs, most: 1, unit: '× strips' },
  ];
};
