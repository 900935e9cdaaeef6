// An empty cell has no art for a stroke to lie on, so the pencil first gives it a clear picture.
import { setCells } from '../../../atlas/edits/cells';
import { CELL } from '../../../atlas/grid';
import type { Edit, SourceRef } from '../../../atlas/project';
import { borrow } from '../../../atlas/takes';
import { t } from '../../../messages';
import { createPixels } from '../../../pixels/pixels';
import type { Editor } from '../editor';
import { storePicture } from './storePicture';

const blanks = new WeakMap<Editor, SourceRef>();

/** The pencil can paint in an empty cell once this has settled. */
export async function prepareBlank(editor: Editor): Promise<void> {
  if (blanks.has(editor)) return;
  const blank = await storePicture(editor, createPixels(CELL.width, CELL.height));
  blanks.set(editor, blank);
  editor.housekeeping.hold(() => [blank.source]);
}

export const withBlankIn =
  (editor: Editor, cell: number): Edit =>
  (project) => {
    const blank = blanks.get(editor);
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
