import { omit } from 'es-toolkit';
import { fileNameOfRow } from '../atlas/actions';
import type { Compositor } from '../atlas/compositor';
import { placed } from '../atlas/edits/placement';
import { inFit } from '../atlas/fit';
import { CELL, columnOf, rowOf } from '../atlas/grid';
import { toPortableId } from '../atlas/portableId';
import type { Frame, Project } from '../atlas/project';
import { extraAt } from '../atlas/rows';
import { present } from '../helpers/lists';
import { roundTo, smallest } from '../helpers/numbers';
import { areaOf, shifted } from '../pixels/geometry';
import { createPixels, crop, paste, wholeOf, type Pixels } from '../pixels/pixels';
import { fileStem } from './petPackage';

/** Within what can be dropped back in. */
const MOST_PIXELS = 60_000_000;

/** What is saved is as large as it ships, so that none of it is cut off. */
const framesAsFitted = ({ cells: frames, fit }: Project, cells: readonly number[]): (Frame | null)[] =>
  cells.map((cell) => frames[cell] && inFit(frames[cell], fit));

/** The cells, all enlarged or reduced alike, so that their art has one pixel for each of its source's. */
export async function sourcePicture(
  project: Project,
  cells: readonly number[],
  compositor: Compositor,
): Promise<{ name: string; pixels: Pixels }> {
  const frames = framesAsFitted(project, cells);
  const zoom = Math.min(
    Math.sqrt(MOST_PIXELS / areaOf(CELL) / cells.length),
    1 / smallest(present(frames).map(({ placement }) => placement.scale)),
  );
  const size = { width: Math.ceil(zoom * CELL.width), height: Math.ceil(zoom * CELL.height) };
  const zoomed = (frame: Frame): Frame => {
    const { x, y, scale } = frame.placement;
    return placed(omit(frame, ['posed']), {
      x: Math.round(zoom * x),
      y: Math.round(zoom * y),
      scale: roundTo(zoom * scale, 6),
    });
  };
  const pixels = createPixels(cells.length * size.width, size.height);
  (await compositor.render(frames.map((frame) => frame && zoomed(frame)))).forEach((cell, at) => {
    if (cell)
      paste(
        pixels,
        crop(cell.sprite, shifted(wholeOf(size), -cell.spriteAt.x, -cell.spriteAt.y)),
        at * size.width,
        0,
      );
  });
  return { name: nameFor(project, cells), pixels };
}

/** Cells side by side, under a name that sends them back to the same place when they are dropped in. */
export async function cellPicture(
  project: Project,
  cells: readonly number[],
  compositor: Compositor,
): Promise<{ name: string; pixels: Pixels }> {
  const rendered = await compositor.render(framesAsFitted(project, cells));
  const pixels = createPixels(cells.length * CELL.width, CELL.height);
  rendered.forEach((cell, at) => cell && paste(pixels, cell.pixels, at * CELL.width, 0));
  return { name: nameFor(project, cells), pixels };
}

function nameFor(project: Project, cells: readonly number[]): string {
  const [row, extra] = [rowOf(cells[0]), extraAt(project, rowOf(cells[0]))];
  if (extra)
    return `${fileStem(project)}-${toPortableId(extra.name, 'extra')}${cells.length === 1 ? `-${columnOf(cells[0]) + 1}` : ''}.png`;
  return `${fileStem(project)}-${fileNameOfRow(row)}${cells.length === 1 ? `-cell-${cells[0]}` : ''}.png`;
}
