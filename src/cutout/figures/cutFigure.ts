import { sum } from 'es-toolkit';
import type { Art, Background, SourceRef } from '../../atlas/project';
import { encloses, inset, intersection, overlaps, sameRect } from '../../pixels/geometry';
import { wholeOf, type Pixels, type Rect } from '../../pixels/pixels';
import { clipRuns, distancesTo, regionOf, runsOf, stencilOf, type Region } from '../../pixels/regions';
import { narrowedTo } from '../background/estimateBackground';
import type { Found, Pieces } from './findFigures';

/** Room round a figure for its soft edge. */
export const CUT_PADDING_PX = 3;

export const boxAround = (pieces: Pieces): Rect => regionOf(pieces.flatMap(({ runs }) => runs)).box;

/** The pieces inside a box that the artist drew. One that is mostly in another box is left to that. */
export function piecesIn(box: Rect, boxes: readonly Rect[], found: Found): Pieces {
  const asFound = found.lines.flat().find((pieces) => sameRect(boxAround(pieces), box));
  if (asFound) return asFound;
  const shareIn = (piece: Region, area: Rect): number =>
    sum(clipRuns(piece.runs, area).map(([, from, to]) => to - from)) / piece.area;
  const belongsElsewhere = (piece: Region): boolean =>
    shareIn(piece, box) < 0.3 && boxes.some((other) => shareIn(piece, other) > 0.97);
  const inside = found.lines.flat(2).filter((piece) => overlaps(piece.box, box) && !belongsElsewhere(piece));
  // What was taken for a caption or a stray comes back when a box is drawn round it.
  return [...inside, ...found.leftOver.filter((piece) => encloses(box, piece.box))]
    .map((piece) => clipRuns(piece.runs, box))
    .filter((runs) => runs.length > 0)
    .map(regionOf);
}

/** The art of one figure: its box, with the background removed and everything else in that box erased. */
export function artOfPieces(
  ref: SourceRef,
  picture: Pixels,
  background: Background,
  own: Pieces,
  found: Found,
): Art {
  const area = intersection(inset(boxAround(own), -CUT_PADDING_PX), wholeOf(picture)) ?? wholeOf(picture);
  const others = [...found.lines.flat(2), ...found.leftOver].filter(
    (piece) => !own.includes(piece) && overlaps(piece.box, area),
  );
  const art = { ...ref, crop: area, background: narrowedTo(background, picture, area) };
  if (others.length === 0) return art;

  const foreign = stencilOf(
    others.flatMap(({ runs }) => clipRuns(runs, area)),
    area,
  );
  const mine = stencilOf(
    own.flatMap(({ runs }) => runs),
    area,
  );
  // Soft edges go with whichever is nearer.
  const toMine = distancesTo(mine);
  const toForeign = distancesTo({
    ...foreign,
    data: foreign.data.map((value, at) => (mine.data[at] ? 0 : value)),
  });
  const runs = runsOf(
    { ...mine, data: toForeign.map((steps, at) => Number(steps <= CUT_PADDING_PX && steps < toMine[at])) },
    area,
  );
  return runs.length > 0 ? { ...art, without: runs } : art;
}
