// An empty cell has no art for a stroke to lie on, so the pencil first gives it a clear picture.
import { once } from 'es-toolkit';
import { setCells } from '../../atlas/edits/cells';
import { CELL } from '../../atlas/grid';
import type { Edit, SourceRef } from '../../atlas/project';
import { borrow } from '../../atlas/takes';
import { present } from '../../helpers/lists';
import { t } from '../../messages';
import { createPixels } from '../../pixels/pixels';
import { holdBlobs } from './housekeeping';
import { storePicture } from './storePicture';

let blank: SourceRef | undefined;
holdBlobs(() => present([blank?.source]));

/** The pencil can paint in an empty cell once this has settled. */
export const prepareBlank = once(async (): Promise<void> => {
  blank = await storePicture(createPixels(CELL.width, CELL.height));
});

export const withBlankIn =
  (cell: number): Edit =>
  (project) => {
    if (!blank || project.cells[cell]) return project;
    const name = t('draw.painted');
    const take = { id: 1, name, pictures: [{ ...blank, name, width: CELL.width, height: CELL.height }] };
    const frame = {
      name,
      take: take.id,
      art: { ...blank, crop: CELL, isBlank: true },
      placement: { x: 0, y: 0, scale: 1, flipped: false, crisp: true },
    };
    return borrow({ frames: [frame], takes: [take] }, ([borrowed]) => setCells([[cell, borrowed]]))(project);
  };
