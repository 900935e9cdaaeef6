import { once } from 'es-toolkit';
import { cellRect, isExtraCell, layoutOfSize } from '../atlas/grid';
import { stampOf } from '../atlas/stamps';
import { loadKernels } from '../browser/loadKernels';
import type { Bytes } from '../helpers/bytes';
import { SHEET_FILE } from '../hosts/packageFacts';
import { crop } from '../pixels/pixels';
import type { Showing } from './viewedPet';

/** A canvas does not give a sheet's exact pixels back, so the first note fetches a decoder. */
export function stampsOfSheet(bytes: Bytes): Showing['stampOf'] {
  const decoded = once(async () => {
    const [{ openStill }] = await Promise.all([import('../import/readers/openClip'), loadKernels()]);
    return (await openStill(bytes, SHEET_FILE)).picture;
  });
  return async (cell) => {
    const sheet = await decoded().catch(() => null);
    return sheet && layoutOfSize(sheet) && !isExtraCell(cell)
      ? stampOf(crop(sheet, cellRect(cell)))
      : undefined;
  };
}
