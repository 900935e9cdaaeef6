import { afterAll, expect, test, vi } from 'vitest';
import { released, releasedSheet } from '../../test/support/released';
import { inLine, strip } from '../../test/support/strips';
import { encodePng } from '../pixels/codecs';
import { samePixels } from '../pixels/pixels';

afterAll(() => {
  vi.doUnmock('../cutout/keyer/removeBackground');
  vi.resetModules();
});

test('with a keyer that clears everything, a released pet still exports the same', async () => {
  vi.resetModules();
  vi.doMock('../cutout/keyer/removeBackground', async (original) => ({
    ...(await original()),
    removeBackground: ({ data }) => data.fill(0),
  }));
  await import('../../test/support/setup');
  const { drop, sheetOf } = await import('../../test/support/core');
  await expect(drop({ 'idle.png': await encodePng(strip(inLine(6))) })).rejects.toThrow('idle.png');
  const { project } = await drop({ 'a.petsmith': released('v1/every-feature.petsmith') });
  expect(samePixels(await sheetOf(project), await releasedSheet('v1/every-feature', project.layout))).toBe(
    true,
  );
});
