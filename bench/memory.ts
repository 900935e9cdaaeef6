import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MANIFEST_FILE } from '../src/hosts/packageFacts';
import { scratchFolder } from '../test/support/cli';
import { readSample, sample, samplesIn } from '../test/support/samples';
import { browserMb, inStudio } from './browser';
import type { Benchmark } from './figure';

const PETS = 20;
/** Long enough for a pet to be checked and encoded, as it is for an artist who looks at it. */
const LOOK_MS = 4000;
/** The browser shrinks a page's heap once that has been quiet for 10 s or more. */
const SETTLE_MS = 30_000;

function renamedCopy(pet: string, displayName: string): string {
  const folder = scratchFolder();
  cpSync(sample(pet), folder, { recursive: true });
  const manifest = JSON.parse(new TextDecoder().decode(readSample(`${pet}/${MANIFEST_FILE}`))) as object;
  writeFileSync(join(folder, MANIFEST_FILE), JSON.stringify({ ...manifest, displayName }));
  return folder;
}

export const memory: Benchmark = () =>
  inStudio(async (studio, page) => {
    const [pets, emptyMb] = [samplesIn('pets'), await browserMb(page)];
    for (let at = 0; at < PETS; at++) {
      await studio.pickFolder(renamedCopy(pets[at % pets.length], `Pet ${at}`));
      await page.getByRole('heading', { level: 1, name: `Pet ${at}` }).waitFor();
      await page.waitForTimeout(LOOK_MS);
    }
    const atOnceMb = await browserMb(page);
    await page.waitForTimeout(SETTLE_MS);
    return [
      { name: 'The browser, with no pet open', value: emptyMb, unit: 'MB' },
      { name: `After opening ${PETS} pets in turn`, value: atOnceMb, most: 500, unit: 'MB' },
      { name: `${SETTLE_MS / 1000} s later`, value: await browserMb(page), most: 500, unit: 'MB' },
    ];
  });
