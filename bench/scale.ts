import { cpSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { range } from 'es-toolkit';
import { runMeasured, scratchFolder } from '../test/support/cli';
import { readSample, sample, samplesIn } from '../test/support/samples';
import { BASELINE_PET } from './baselines';
import { browserMb, inStudio } from './browser';
import { timeMs, type Benchmark } from './figure';

/** `copies` of each real frame. A byte after its end makes each a file of its own to the studio. */
function framesFolder(copies: number): string {
  const frames = samplesIn('frames/frankie')
    .filter((path) => statSync(sample(path)).isDirectory())
    .flatMap(samplesIn);
  const files = frames.flatMap((path) =>
    range(copies).map(
      (copy) =>
        [path.replace(/\.png$/, `-${copy}.png`), Buffer.concat([readSample(path), Buffer.of(copy)])] as const,
    ),
  );
  return scratchFolder(Object.fromEntries(files));
}

async function importing(copies: number): Promise<{ ms: number; mb: number }> {
  const folder = framesFolder(copies);
  return inStudio(async (studio, page) => ({
    ms: await timeMs(() => studio.pickFolder(folder)),
    mb: await browserMb(page),
  }));
}

async function checking(pets: number): Promise<{ ms: number; mb: number }> {
  const gallery = scratchFolder();
  for (const at of range(pets)) cpSync(BASELINE_PET, join(gallery, `pet-${at}`), { recursive: true });
  const startedAt = performance.now();
  const { peakMb } = await runMeasured('check', gallery);
  return { ms: performance.now() - startedAt, mb: peakMb };
}

export const scale: Benchmark = async () => {
  const [frames, moreFrames, pets, morePets] = [
    await importing(1),
    await importing(10),
    await checking(10),
    await checking(100),
  ];
  return [
    { name: '570 frames in the studio', value: moreFrames.ms / frames.ms, most: 12, unit: '× 57' },
    { name: 'The browser’s memory then', value: moreFrames.mb, most: 1500, unit: 'MB' },
    { name: '100 pets in check', value: morePets.ms / pets.ms, most: 12, unit: '× 10' },
    { name: 'Its peak memory', value: morePets.mb, most: 1500, unit: 'MB' },
  ];
};
