// The picture that keeps a character the same from one job to the next.
import { rowOfAction, standardCells } from '../../atlas/actions';
import type { Compositor } from '../../atlas/compositor';
import { placed } from '../../atlas/edits/placement';
import { artRect, framesOf, type Frame, type Project } from '../../atlas/project';
import { cutPicture } from '../../cutout/cutPicture';
import type { Bytes } from '../../helpers/bytes';
import { openClip } from '../../import/readers/openClip';
import { msg, Problem } from '../../messages';
import { STANDING_ACTIONS } from '../../motion/steady/standingRow';
import { encodePng } from '../../pixels/codecs';
import { solidColours, type Colour } from '../../pixels/colour';
import { drawOver, fillRect } from '../../pixels/painting';
import { createPixels, wholeOf, type Pixels } from '../../pixels/pixels';
import { scaled } from '../../pixels/resample';

const SIDE_PX = 1024;
const FILL = 0.8;
const SAMPLED_COLOURS = 2000;

/** The frame that says what the pet looks like: its base, or else the first that was drawn. */
export function modelFrame(project: Project): Frame | undefined {
  const drawn = framesOf(project).filter(({ madeUp }) => !madeUp);
  const standing = STANDING_ACTIONS.flatMap((action) => standardCells(rowOfAction(action))).map(
    (cell) => project.cells[cell],
  );
  return (
    drawn.find(({ take }) => take === project.kit?.base) ??
    [...standing, ...project.cells].find((frame) => frame && !frame.madeUp) ??
    undefined
  );
}

/** The frame from its source's own pixels, large, on a flat colour. */
export async function referenceOf(frame: Frame, behind: Colour, compositor: Compositor): Promise<Pixels> {
  const { width, height } = artRect(frame.art);
  const fitting = (FILL * SIDE_PX) / Math.max(width, height);
  const scale = frame.placement.crisp && fitting > 1 ? Math.floor(fitting) : fitting;
  const [cell] = await compositor.render([placed(frame, { x: 0, y: 0, scale })]);
  const picture = createPixels(SIDE_PX, SIDE_PX);
  fillRect(picture, wholeOf(picture), behind);
  if (cell)
    drawOver(picture, cell.sprite, (SIDE_PX - cell.sprite.width) >> 1, (SIDE_PX - cell.sprite.height) >> 1);
  return picture;
}

export const coloursOfPet = (pictures: readonly Pixels[]): Colour[] =>
  solidColours(pictures, SAMPLED_COLOURS);

/** A job: any picture as a PNG to attach, with the colours of its subject. */
export async function readReference(bytes: Bytes, name: string): Promise<{ png: Bytes; colours: Colour[] }> {
  for await (const picture of (await openClip(bytes, name)).frames()) {
    const small = scaled(picture, Math.min(1, (2 * SIDE_PX) / Math.max(picture.width, picture.height)));
    const { lines } = await cutPicture(small, { source: '' }, name, {});
    return { png: await encodePng(small), colours: coloursOfPet(lines.flat().map(({ pixels }) => pixels)) };
  }
  throw new Problem(msg('file.empty', { file: name }));
}
