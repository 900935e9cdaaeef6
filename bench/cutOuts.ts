import { join } from 'node:path';
import { run, runMeasured, scratchFolder } from '../test/support/cli';
import { drawnFieldCase, sample, samplesIn } from '../test/support/samples';
import { medianOf, type Benchmark } from './figure';
async function measured(...args: string[]): Promise<{ ms: number; cpuMs: number; peakMb: number }> {
  const startedAt = performance.now();
  const { code, err, ...cost } = await runMeasured(...args, '--out', scratchFolder());
  if (code !== 0) throw new Error(err);
  return { ...cost, ms: performance.now() - startedAt };
}

const framesCpuMs = (file: string): Promise<number> =>
  medianOf(async () => (await measured('frames', file)).cpuMs);

export const cutOuts: Benchmark = async () => {
  const keyedMs = await framesCpuMs(
    sample(samplesIn('strips/frankie').find((path) => path.includes('idle')) ?? ''),
  );
  const checkerMs = await framesCpuMs(join(await drawnFieldCase('faint_checker_leaves_crumbs'), 'idle.png'));
  const [photo, large] = [sample('field/cat-photo.jpg'), join(scratchFolder(), 'cat-photo.jpg')];
  await run('/usr/bin/python3', [
    '-c',
    'import sys; from PIL import Image; a = Image.open(sys.argv[1]); a.resize((4000, a.height * 4000 // a.width), Image.LANCZOS).save(sys.argv[2], quality=92)',
    photo,
    large,
  ]);
  // Once each, as they take many seconds.
  const [small, enlarged] = [await measured('build', photo), await measured('build', large)];
  return [
    {
      name: 'Frames from a faint checkerboard',
      value: checkerMs / keyedMs,
      most: 4,
      unit: '× the CPU of a keyed strip',
    },
    {
      name: 'A photo, enlarged to 4,000 px wide',
      value: enlarged.ms / small.ms,
      most: 1.5,
      unit: '× the small one',
    },
    { name: 'Its peak memory', value: enlarged.peakMb, most: 900, unit: 'MB' },
  ];
};
