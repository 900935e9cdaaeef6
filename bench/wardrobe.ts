import type { Page } from '@playwright/test';
import { range } from 'es-toolkit';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { nextExtraRow } from '../src/atlas/edits/extras';
import { projectFile } from '../src/export/projectFile';
import { present } from '../src/helpers/lists';
import { greatest } from '../src/helpers/numbers';
import { encodeAnimatedWebp } from '../src/pixels/animationEncoders';
import { runMeasured, scratchFolder } from '../test/support/cli';
import { cellsOf, context, drop } from '../test/support/core';
import { sample } from '../test/support/samples';
import { withHue } from '../test/support/wardrobe';
import { BASELINE_PET, dwebpMs } from './baselines';
import { inStudio, timeInPage } from './browser';
import { medianOf, type Benchmark } from './figure';
const COUNT = 16;
const SWITCHES = 8;

/** A real pet with a full wardrobe, as a project file. Each extra action is a clip of its own. */
async function fullWardrobe(): Promise<string> {
  let { project } = await drop({ 'sheet.webp': readFileSync(sample('pets/bunny/spritesheet.webp')) });
  const cells = present(await cellsOf(project));
  for (const at of range(COUNT)) {
    const clip = await encodeAnimatedWebp(
      range(12).map((step) => ({ pixels: cells[(3 * at + step) % cells.length].pixels, durationMs: 125 })),
    );
    ({ project } = await drop(
      { [`trick ${at}.webp`]: clip },
      { open: project, row: nextExtraRow(project, '') },
    ));
    project = withHue(`Coat ${at}`, 20 * (at + 1) - 180)(project);
  }
  return join(scratchFolder({ 'full.petsmith': await projectFile(project, context) }), 'full.petsmith');
}

/** The longest that the preview stays on one cell. */
async function longestRestMs(page: Page, work: () => Promise<void>): Promise<number> {
  const times = await page.evaluateHandle<number[]>(`(() => {
    const times = [performance.now()];
    new MutationObserver(() => times.push(performance.now())).observe(document.querySelector('[aria-label=Preview]'), { subtree: true, attributeFilter: ['data-cell'] });
    return times;
  })()`);
  await work();
  const seen = [...(await times.jsonValue()), await page.evaluate<number>('performance.now()')];
  return greatest(seen.slice(1).map((time, at) => time - seen[at]));
}

export const wardrobe: Benchmark = async () => {
  const file = await fullWardrobe();
  const peakMb = async (target: string): Promise<number> => {
    const built = await runMeasured(
      'build',
      file,
      '--for',
      target,
      '--force',
      '--out',
      join(scratchFolder(), 'pet.zip'),
    );
    if (!built.out.includes('Wrote')) throw new Error(built.err);
    return built.peakMb;
  };
  const [openPetsMb, clawdMb] = [await peakMb('openpets'), await peakMb('clawd')];
  const restRatio = await inStudio(async (studio, page) => {
    await page.getByLabel('Import files').setInputFiles(file);
    await studio.ready();
    await studio.showAction('Running right');
    await page.waitForTimeout(5000);
    const usualMs = await longestRestMs(page, () => page.waitForTimeout(3000));
    const switchingMs = await longestRestMs(page, async () => {
      for (const index of range(1, SWITCHES + 1)) {
        await page.getByRole('combobox', { name: 'Outfit' }).selectOption({ index });
        await page.waitForTimeout(700);
      }
    });
    return switchingMs / usualMs;
  });
  return [
    {
      name: `${COUNT} outfits and ${COUNT} extra actions, to OpenPets`,
      value: openPetsMb,
      most: 1000,
      unit: 'MB',
    },
    { name: 'The same pet, to a Clawd theme', value: clawdMb, most: 1000, unit: 'MB' },
    {
      name: 'The preview’s longest rest while outfits are switched',
      value: restRatio,
      most: 2,
      unit: '× its usual',
    },
  ];
};

const TRACKED = `new Promise((done) => {
  const look = () => [...document.querySelectorAll('[role=status]')].some(({ textContent }) => /in doubt|unsure/.test(textContent)) ? done() : requestAnimationFrame(look);
  look();
})`;

export const hat: Benchmark = async () => {
  const trackedMs = await medianOf(() =>
    inStudio(async (studio, page) => {
      await studio.pickFolder(BASELINE_PET);
      await studio.inspectPet('Things to wear');
      await page.waitForTimeout(5000);
      return timeInPage(studio, 'click', TRACKED, () => studio.button('Top hat').click());
    }),
  );
  return [
    { name: 'Putting on a hat, to tracked', value: trackedMs / (await dwebpMs()), most: 20, unit: '× dwebp' },
  ];
};
