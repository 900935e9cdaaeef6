import { readFileSync } from 'node:fs';
import { range } from 'es-toolkit';
import type { Page } from 'playwright';
import { moveFrames } from '../src/atlas/edits/placement';
import { quantile } from '../src/helpers/numbers';
import { centreOf, centreXOf, centreYOf } from '../src/pixels/geometry';
import { cellsOf, drop } from '../test/support/core';
import { BASELINE_PET, BASELINE_SHEET } from './baselines';
import { inStudio } from './browser';
import type { Benchmark, Figure } from './figure';

const MOVES = 500;

async function frameTimeMs(page: Page, work: () => Promise<void>): Promise<number> {
  const gaps = await page.evaluateHandle(`(() => {
    const gaps = [];
    const tick = (last) => requestAnimationFrame((now) => (gaps.push(now - last), tick(now)));
    requestAnimationFrame(tick);
    return gaps;
  })()`);
  await work();
  return quantile((await gaps.jsonValue()) as number[], 0.95);
}

/** The JavaScript heap, and the pixel buffers that hang from it. */
async function memoryMb(page: Page): Promise<number> {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize, embedderHeapUsedSize } = await devTools.send('Runtime.getHeapUsage');
  return (usedSize + backingStorageSize + embedderHeapUsedSize) / 1e6;
}

async function cellsRecomposed(): Promise<number> {
  const { project } = await drop({ 'sheet.webp': readFileSync(BASELINE_SHEET) });
  const [before, after] = [await cellsOf(project), await cellsOf(moveFrames([9], 3, 0)(project))];
  return after.filter((cell, at) => cell !== before[at]).length;
}

export const editing: Benchmark = () =>
  inStudio(async (studio, page) => {
    await studio.pickFolder(BASELINE_PET);
    await page.waitForTimeout(3000);
    const restMs = await frameTimeMs(page, () => page.waitForTimeout(3000));
    const start = await studio.pointOf(9);
    await studio.press(start);
    const dragMs = await frameTimeMs(page, async () => {
      for (const step of range(180))
        await page.mouse.move(start.x + 25 * Math.cos(step / 9), start.y + 25 * Math.sin(step / 7));
    });
    await page.mouse.up();

    const beforeMb = await memoryMb(page);
    // A square spiral, so that no position is ever met twice.
    const keys = range(50).flatMap((side) =>
      Array<string>(1 + (side >> 1)).fill(['ArrowRight', 'ArrowDown', 'ArrowLeft', 'ArrowUp'][side % 4]),
    );
    for (const key of keys.slice(0, MOVES)) await page.keyboard.press(key);
    return [
      {
        name: 'Frame time while dragging, 95th percentile',
        value: dragMs / restMs,
        most: 1.5,
        unit: '× at rest',
      },
      { name: 'Recomposed by moving one frame', value: await cellsRecomposed(), most: 1, unit: 'cells' },
      { name: `Added by ${MOVES} moves`, value: (await memoryMb(page)) - beforeMb, most: 50, unit: 'MB' },
    ];
  });

const SLIDERS = { Colour: ['Hue'], Finish: ['Outline', 'Sharpen'] };

export const styling: Benchmark = () =>
  inStudio(async (studio, page) => {
    await studio.pickFolder(BASELINE_PET);
    await page.waitForTimeout(3000);
    const restMs = await frameTimeMs(page, () => page.waitForTimeout(3000));
    const figures: Figure[] = [];
    for (const [hasText, names] of Object.entries(SLIDERS)) {
      await page.locator('summary', { hasText }).click();
      for (const name of names) {
        const slider = page.getByRole('slider', { name });
        await slider.scrollIntoViewIfNeeded();
        const box = await studio.boxOf(slider);
        await studio.press(centreOf(box));
        const dragMs = await frameTimeMs(page, async () => {
          for (const step of range(180))
            await page.mouse.move(centreXOf(box) + 0.4 * box.width * Math.sin(step / 25), centreYOf(box));
        });
        await page.mouse.up();
        figures.push({
          name: `Frame time while dragging ${name}, 95th percentile`,
          value: dragMs / restMs,
          most: 2,
          unit: '× at rest',
        });
        await page.waitForTimeout(8000);
      }
    }
    return figures;
  });
