// Marking part of the opened frame, and what can then be done with it.
import { creditsOfFrame } from '../../../atlas/credits';
import { floatingIn, lifted, pastePatch, runsOfMarked, type Marked } from '../../../atlas/edits/marking';
import { toCellSpot, toSourcePoint } from '../../../atlas/frameSpace';
import { artRect, inOrder, type Edit, type Frame } from '../../../atlas/project';
import { msg, type Message } from '../../../messages';
import { wholeOf, type Pixels, type Point } from '../../../pixels/pixels';
import type { Run } from '../../../pixels/regions';
import type { Similarity } from '../../../pixels/similarity';
import { runsInside, runsLike, shiftedRuns } from '../../../pixels/stencils';
import type { Editor } from '../editor';
import { prepareBlank, withBlankIn } from './blank';
import { storePicture } from './storePicture';

/** A copied part, with where it was in its cell. */
export interface Scrap extends Pick<Marked, 'patch' | 'shape'> {
  readonly spot: Similarity;
}

/** `runsIn` picks pixels of the frame's source. With `adds`, what is marked already stays so. */
async function mark(
  editor: Editor,
  cell: number,
  runsIn: (frame: Frame, art: Pixels) => Run[],
  adds: boolean,
): Promise<void> {
  const [frame, { marked }] = [editor.project.cells[cell], editor.tools.state];
  if (!frame) return;
  const art = await editor.compositor.arts.pixelsOf(frame);
  const part = lifted(frame.art, art, [
    ...runsIn(frame, art),
    ...(adds && marked ? runsOfMarked(marked) : []),
  ]);
  if (!part) return editor.tools.unmark();
  const credits = creditsOfFrame(editor.project, frame);
  const patch = {
    ...(await storePicture(editor, part.pixels)),
    crop: wholeOf(part.pixels),
    ...(credits.length > 0 && { credits }),
  };
  editor.compositor.arts.prime([[patch, part.pixels]]);
  if (editor.project.cells[cell]?.art === frame.art && editor.camera.state.openedCell === cell)
    editor.tools.set({
      marked: { cell, art: frame.art, patch, shape: part.shape, at: part.at, isFloating: false },
    });
}

export const markInside = (
  editor: Editor,
  cell: number,
  path: readonly Point[],
  adds: boolean,
): Promise<void> =>
  mark(editor, cell, (frame) => runsInside(path.map((point) => toSourcePoint(frame, point))), adds);

export function markAlike(editor: Editor, cell: number, point: Point, adds: boolean): Promise<void> {
  const runsIn = (frame: Frame, art: Pixels): Run[] => {
    const [area, seed] = [artRect(frame.art), toSourcePoint(frame, point)];
    return shiftedRuns(
      runsLike(art, { x: seed.x - area.x, y: seed.y - area.y }, editor.tools.state.tolerance),
      area.x,
      area.y,
    );
  };
  return mark(editor, cell, runsIn, adds);
}

export const scrapOf = (editor: Editor, { cell, patch, shape, at }: Marked): Scrap => ({
  patch,
  shape,
  spot: toCellSpot(editor.project.cells[cell] as Frame, at),
});

/** Commits an edit that ends by laying a patch on the cell, which is then what is marked. */
export function commitFloating(
  editor: Editor,
  label: Message,
  edit: Edit,
  cell: number,
  shape: readonly Run[],
): void {
  editor.commit(label, edit);
  editor.tools.set({ marked: floatingIn(editor.project, cell, shape) });
}

/** It lands where it was copied from, in any frame or in an empty cell. */
export async function pasteScrap(editor: Editor, { patch, shape, spot }: Scrap, cell: number): Promise<void> {
  await prepareBlank(editor);
  editor.camera.openCell(cell);
  editor.tools.set(({ tool }) => ({ tool: tool === 'wand' ? tool : 'lasso' }));
  commitFloating(
    editor,
    msg('command.paste'),
    inOrder(withBlankIn(editor, cell), pastePatch(cell, patch, spot)),
    cell,
    shape,
  );
}
