import { expect, test, vi } from 'vitest';
import { markedSheet } from '../../test/support/art';
import { MANIFEST, sheetFile } from '../../test/support/core';
import { bytesFor, zipOf } from '../../test/support/files';
import { samePixels, type Pixels } from '../pixels/pixels';
import { build, check, read } from '.';

// It reads from a build, and the tests have their WebAssembly already.
vi.mock('../node/nodeCodecs');

const files = { 'pet.json': bytesFor(MANIFEST), 'spritesheet.webp': await sheetFile(1) };

test('the library takes bytes, with names or without', async () => {
  const named = Object.entries(files).map(([name, bytes]) => ({ name, bytes }));
  const zip = await zipOf(files);
  for (const input of [named, Object.values(files), zip]) {
    const { manifest, sheet } = await read(input);
    expect([manifest, samePixels(sheet as Pixels, markedSheet(1))]).toEqual([MANIFEST, true]);
  }
  const built = await build(zip);
  const [first, second] = await check([
    { name: 'a.zip', bytes: built.zip },
    { name: 'b.zip', bytes: zip.slice(0, 99) },
  ]);
  expect([built.ok, first.input, first.targets.portable.accepted]).toEqual([true, 'a.zip', true]);
  expect(second).toMatchObject({ input: 'b.zip', findings: [{ rule: 'unreadable' }] });
});

test('an option that may be repeated takes one value too', async () => {
  const zip = await zipOf(files);
  expect((await build(zip, { apply: 'fringe,specks' })).ok).toBe(true);
  await expect(build(zip, { map: 'a.png=idle' })).rejects.toMatchObject({ name: 'Problem' });
});
