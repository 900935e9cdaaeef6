// Marking part of the opened frame, and what can then be done with it.
import { creditsOfFrame } from '../../atlas/credits';
import { floatingIn, lifted, pastePatch, runsOfMarked, type Marked } from '../../atlas/edits/marking';
import { toCellSpot, toSourcePoint } from '../../atlas/frameSpace';
import { artRect, inOrder, type Edit, type Frame } from '../../atlas/project';
import { present } from '../../helpers/lists';
import { msg, type Message } from '../../messages';
import { wholeOf, type Pixels, type Point } from '../../pixels/pixels';
import type { Run } from '../../pixels/regions';
import type { Similarity } from '../../pixels/similarity';
import { runsInside, runsLike, shiftedRuns } from '../../pixels/stencils';
import { prepareBlank, withBlankIn } from './blank';
import { openCell, useCamera } from './camera';
import { commit, currentProject } from './document';
import { compositor } from './engine';
import { holdBlobs } from './housekeeping';
import { storePicture } from './storePicture';
import { useTools } from './tools';

/** A copied part, with where it was in its cell. */
export interface Scrap extends Pick<Marked, 'patch' | 'shape'> {
  readonly spot: Similarity;
}

holdBlobs(() => present([useTools.getState().marked?.patch.source]));

export const unmark = (): void => useTools.setState({ marked: null });

/** `runsIn` picks pixels of the frame's source. With `adds`, what is marked already stays so. */
async function mark(
  cell: number,
  runsIn: (frame: Frame, art: Pixels) => Run[],
  adds: boolean,
): Promise<void> {
  const [frame, { marked }] = [currentProject().cells[cell], useTools.getState()];
  if (!frame) return;
  const art = await compositor.arts.pixelsOf(frame);
  const part = lifted(frame.art, art, [
    ...runsIn(frame, art),
    ...(adds && marked ? runsOfMarked(marked) : []),
  ]);
  if (!part) return unmark();
  const credits = creditsOfFrame(currentProject(), frame);
  const patch = {
    ...(await storePicture(part.pixels)),
    crop: wholeOf(part.pixels),
    ...(credits.length > 0 && { credits }),
  };
  compositor.arts.prime([[patch, part.pixels]]);
  if (currentProject().cells[cell]?.art === frame.art && useCamera.getState().openedCell === cell)
    useTools.setState({
      marked: { cell, art: frame.art, patch, shape: part.shape, at: part.at, isFloating: false },
    });
}

export const markInside = (cell: number, path: readonly Point[], adds: boolean): Promise<void> =>
  mark(cell, (frame) => runsInside(path.map((point) => toSourcePoint(frame, point))), adds);

export function markAlike(cell: number, point: Point, adds: boolean): Promise<void> {
  const runsIn = (frame: Frame, art: Pixels): Run[] => {
    const [area, seed] = [artRect(frame.art), toSourcePoint(frame, point)];
    return shiftedRuns(
      runsLike(art, { x: seed.x - area.x, y: seed.y - area.y }, useTools.getState().tolerance),
      area.x,
      area.y,
    );
  };
  return mark(cell, runsIn, adds);
}

export const scrapOf = ({ cell, patch, shape, at }: Marked): Scrap => ({
  patch,
  shape,
  spot: toCellSpot(currentProject().cells[cell] as Frame, at),
});

/** Commits an edit that ends by laying a patch on the cell, which is then what is marked. */
export function commitFloating(label: Message, edit: Edit, cell: number, shape: readonly Run[]): void {
  commit(label, edit);
  useTools.setState({ marked: floatingIn(currentProject(), cell, shape) });
}

/** It lands where it was copied from, in any frame or in an empty cell. */
export async function pasteScrap({ patch, shape, spot }: Scrap, cell: number): Promise<void> {
  await prepareBlank();
  openCell(cell);
  useTools.setState(({ tool }) => ({ tool: tool === 'wand' ? tool : 'lasso' }));
  commitFloating(
    msg('command.paste'),
    inOrder(withBlankIn(cell), pastePatch(cell, patch, spot)),
    cell,
    shape,
  );
}
