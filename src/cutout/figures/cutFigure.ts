import { encloses, inset, intersection, overlaps, sameRect } from '../../pixels/geometry';
import { wholeOf, type Rect, type Size } from '../../pixels/pixels';
import {
  areaOfRuns,
  clipRuns,
  distancesTo,
  regionOf,
  runsOf,
  stencilOf,
  type Region,
  type Run,
} from '../../pixels/regions';
import { stencilWhere } from '../../pixels/stencils';
import type { Found, Pieces } from './found';

/** Room round a figure for its soft edge. */
export const CUT_PADDING_PX = 3;

export const boxAround = (pieces: Pieces): Rect => regionOf(pieces.flatMap(({ runs }) => runs)).box;

/** The pieces inside a box that the artist drew. One that is mostly in another box is left to that. */
export function piecesIn(box: Rect, boxes: readonly Rect[], found: Found): Pieces {
  const asFound = found.lines.flat().find((pieces) => sameRect(boxAround(pieces), box));
  if (asFound) return asFound;
  const shareIn = (piece: Region, area: Rect): number => areaOfRuns(clipRuns(piece.runs, area)) / piece.area;
  const belongsElsewhere = (piece: Region): boolean =>
    shareIn(piece, box) < 0.3 && boxes.some((other) => shareIn(piece, other) > 0.97);
  const inside = found.lines.flat(2).filter((piece) => overlaps(piece.box, box) && !belongsElsewhere(piece));
  // What was taken for a caption or a stray comes back when a box is drawn round it.
  return [...inside, ...found.leftOver.filter((piece) => encloses(box, piece.box))]
    .map((piece) => clipRuns(piece.runs, box))
    .filter((runs) => runs.length > 0)
    .map(regionOf);
}

export interface Framed {
  /** The figure's box, with room for its soft edge. */
  readonly crop: Rect;
  /** Pixels of the crop that belong to something else. */
  readonly without: readonly Run[];
}

export function frameOfPieces(own: Pieces, found: Found, picture: Size): Framed {
  const area = intersection(inset(boxAround(own), -CUT_PADDING_PX), wholeOf(picture)) ?? wholeOf(picture);
  const others = [...found.lines.flat(2), ...found.leftOver, ...found.ruled].filter(
    (piece) => !own.includes(piece) && overlaps(piece.box, area),
  );
  if (others.length === 0) return { crop: area, without: [] };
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
  const theirs = stencilWhere(area, (at) => toForeign[at] <= CUT_PADDING_PX && toForeign[at] < toMine[at]);
  return { crop: area, without: runsOf(theirs, area) };
}
