import { sumBy } from 'es-toolkit';
import { isLookRow } from '../atlas/actions';
import { setLayout } from '../atlas/edits/cells';
import { addExtra } from '../atlas/edits/extras';
import { showTake, unshelve } from '../atlas/edits/shelf';
import { CELL, cellRect, isExtraRow, isRowOfCells } from '../atlas/grid';
import { artRect, type Frame, type KeptTake, type Picture, type Project, type Take } from '../atlas/project';
import type { RenderedCell } from '../atlas/renderedCell';
import { pictureOf, takeOf } from '../atlas/takes';
import type { Figure } from '../cutout/figure';
import { fittedShape, shapeOfCell } from '../cutout/shape';
import { groupBy, present } from '../helpers/lists';
import type { ReadTake } from '../import/take';
import { encloses } from '../pixels/geometry';
import { pixelArtBlock } from '../pixels/pixelArt';
import { boundsOf, crop, wholeOf } from '../pixels/pixels';
import { layOut, type LaidOut } from './layOut';
import { extraNameIn, groupOf, joined } from './mapping';
import { destinationOnRow } from './proposeMapping';
import { readClipAgain } from './refitLoop';
import type { RereadTools } from './tools';

/** Shows a kept take in a row. One that has never had a row is fitted to it, as if its file were dropped there. */
export async function placeKept(
  project: Project,
  kept: KeptTake,
  row: number,
  tools: RereadTools,
): Promise<LaidOut> {
  const name = extraNameIn(takeOf(project, present(kept.frames)[0].take)?.name ?? '');
  const withRoom = isLookRow(row)
    ? setLayout(2)(project)
    : isExtraRow(row)
      ? addExtra({ row, name })(project)
      : project;
  if (kept.isFitted) return { project: showTake(kept, row)(withRoom), notes: [] };
  const byTake = groupBy(present(kept.frames), ({ take }) => take);
  const takes = await Promise.all([...byTake.values()].map((frames) => readKept(project, frames, tools)));
  const destination = destinationOnRow(
    row,
    sumBy(takes, ({ lines }) => lines.flat().length),
  );
  return layOut(
    unshelve(kept)(withRoom),
    joined(
      takes.map((take) => groupOf({ take }, destination)),
      () => true,
    ),
    tools,
  );
}

/** `frames` are all of one take. */
async function readKept(project: Project, frames: readonly Frame[], tools: RereadTools): Promise<ReadTake> {
  const take = takeOf(project, frames[0].take) as Take;
  const isClip = frames[0].art.page !== undefined;
  const clip = isClip ? await readClipAgain(take, undefined, tools) : undefined;
  if (clip) return clip;
  const pictures = frames.map((frame) => pictureOf(project, frame) as Picture);
  const drawn = await tools.compositor.render(
    frames.map(({ name, art }) => ({
      name,
      art,
      placement: { x: artRect(art).x, y: artRect(art).y, scale: 1, flipped: false, crisp: true },
    })),
  );
  const isCut = pictures.some(
    ({ cutting }) => cutting && cutting.lines.flatMap(({ boxes }) => boxes).length > 1,
  );
  const figures = present(frames.map((frame, at) => figureOf(frame, pictures[at], drawn[at])));
  return { ...take, kind: isCut ? 'figures' : 'frame', lines: [figures] };
}

/** `drawn` is the frame's art, unscaled and where it lies in its picture. */
function figureOf({ name, art }: Frame, picture: Picture, drawn: RenderedCell | null): Figure | null {
  const [shape, tight] = [shapeOfCell(drawn), drawn && boundsOf(drawn.sprite)];
  if (!drawn || !shape || !tight) return null;
  const isInCell = !picture.cutting && isRowOfCells(picture);
  const { x, y, ...canvas } = isInCell ? cellRect(Math.floor(art.crop.x / CELL.width)) : wholeOf(picture);
  const line = picture.cutting?.lines.findIndex(({ boxes }) => boxes.some((box) => encloses(art.crop, box)));
  return {
    name,
    art,
    canvas,
    origin: { x, y },
    shape: fittedShape(shape, { scale: 1, x: -x, y: -y }),
    line: `${name} ${line}`,
    block: pixelArtBlock(crop(drawn.sprite, tight)),
  };
}
