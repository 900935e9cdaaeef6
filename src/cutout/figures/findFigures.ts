import { median, sum } from 'es-toolkit';
import type { Background } from '../../atlas/project';
import { leastBy } from '../../helpers/lists';
import { isVivid } from '../../pixels/colour';
import { areaOf, encloses, gapBetween, inset, overlapInX, overlapInY } from '../../pixels/geometry';
import type { Pixels } from '../../pixels/pixels';
import { connectedRegions, inverted, regionOf, runsOf, stencilOf, type Region } from '../../pixels/regions';
import { middleOf } from '../keyer/recipe';
import { captionsAmong } from './captions';
import type { Found, Hints } from './found';
import { intoLines } from './lines';
import { gatherPieces } from './owners';
import { paletteLikeness, paletteOf } from './palette';
import { withoutRuledLines } from './ruledLines';
import { isStray } from './strays';

const BODIES = {
  /** Of the typical figure's area: above the first a piece is a figure, and above the second if it has a figure's colours. */
  sure: 0.6,
  ifAlike: 0.22,
  /** A piece has a figure's colours if it shares this much of them. It is then one too if it is this tall, and not this small. */
  sameColours: 0.6,
  tall: 0.7,
  leastIfTall: 1 / 16,
  /** A part of a body lies over it by this share of its width. It is either beside it by this share of its height, or this near and this unlike it. */
  partAcross: 0.7,
  partBeside: 0.6,
  partGap: 0.12,
  partColours: 0.4,
  /** More pieces than this are noise, and only the largest are weighed. */
  mostPieces: 4000,
};

/** How bodies that touch are parted. */
export type Parting = (bodies: readonly Region[], picture: Pixels, expected?: number) => Region[];

/** The figures among `all`, which are the separate pieces of a picture. */
export function findFigures(
  picture: Pixels,
  all: readonly Region[],
  background: Background,
  hints: Hints,
  part: Parting,
): Found {
  const weighed = all.toSorted((a, b) => b.area - a.area).slice(0, BODIES.mostPieces);
  const unruled = weighed.map((piece) => (hints.isOneFigure ? null : withoutRuledLines(piece, picture)));
  const ruled = weighed.filter((_, at) => unruled[at] !== null);
  const pieces = unruled.flatMap((left, at) => left ?? [weighed[at]]);
  if (pieces.length === 0) return { lines: [], leftOver: all, ruled };
  const solid = background.key && !isVivid(middleOf(background.key)) ? filledIn(pieces) : pieces;
  const { bodies, rest } = chooseBodies(solid, picture, hints, part);
  const isOneFrame = hints.isOneFigure || (hints.isInSequence && bodies.length < 3);
  const lines = isOneFrame ? [[leastBy(bodies, ({ area }) => -area)]] : intoLines(bodies, ({ box }) => box);
  const loose = [...rest, ...bodies.filter((body) => isOneFrame && body !== lines[0][0])];
  const captions = isOneFrame ? new Set() : captionsAmong(loose, lines, picture);
  const props = loose.filter((piece) => !captions.has(piece) && !isStray(piece, lines, picture, background));
  const figures = gatherPieces(lines, props, picture);
  const owned = new Set(figures.flat(2));
  return { lines: figures, leftOver: loose.filter((piece) => !owned.has(piece)), ruled };
}

/** On white, a white figure is only an outline. Its inside is counted with it, eyes and all. */
function filledIn(pieces: readonly Region[]): Region[] {
  const filled: Region[] = [];
  for (const piece of pieces.toSorted((a, b) => areaOf(b.box) - areaOf(a.box))) {
    const [y, x] = piece.runs[0];
    if (
      filled.some(
        (outer) =>
          encloses(outer.box, piece.box) &&
          outer.runs.some((run) => run[0] === y && run[1] <= x && x < run[2]),
      )
    )
      continue;
    const area = inset(piece.box, -1);
    const [outside] = connectedRegions(runsOf(inverted(stencilOf(piece.runs, area)), area), 'sides');
    filled.push(regionOf(runsOf(inverted(stencilOf(outside.runs, area)), area)));
  }
  return filled;
}

function chooseBodies(
  pieces: readonly Region[],
  picture: Pixels,
  hints: Hints,
  part: Parting,
): { bodies: Region[]; rest: Region[] } {
  const typical = typicalOf(pieces);
  const palette = paletteOf(typical, picture);
  const isAlike = (piece: Region): boolean =>
    paletteLikeness(paletteOf(piece, picture), palette) >= BODIES.sameColours;
  // The typical piece may be several poses that touch, so a piece as tall as it counts too.
  const isTallAlike = (piece: Region): boolean =>
    piece.box.height > BODIES.tall * typical.box.height &&
    piece.area > BODIES.leastIfTall * typical.area &&
    isAlike(piece);
  const isBody = (piece: Region): boolean =>
    piece.area >= BODIES.sure * typical.area ||
    (piece.area >= BODIES.ifAlike * typical.area && isAlike(piece)) ||
    isTallAlike(piece);
  const whole = pieces.filter(isBody);
  const parted =
    hints.isOneFigure || (hints.isInSequence && whole.length === 1)
      ? whole
      : part(whole, picture, hints.expected);
  const unit = median(parted.map(({ area }) => area));
  const candidates = [
    ...parted,
    ...pieces.filter((piece) => !whole.includes(piece) && piece.area >= BODIES.sure * unit),
  ];
  const apart = candidates.filter((body) => !candidates.some((other) => isPartOf(body, other, picture)));
  // With too many, those that are plainly smaller are props after all.
  const large = apart.filter(({ area }) => area >= BODIES.sure * unit);
  const bodies = large.length === hints.expected ? large : apart;
  return {
    bodies,
    rest: [
      ...candidates.filter((body) => !bodies.includes(body)),
      ...pieces.filter((piece) => !whole.includes(piece) && !candidates.includes(piece)),
    ],
  };
}

/** The piece that the median pixel lies in. */
function typicalOf(pieces: readonly Region[]): Region {
  let toGo = sum(pieces.map(({ area }) => area)) / 2;
  return pieces.toSorted((a, b) => b.area - a.area).find(({ area }) => (toGo -= area) <= 0) ?? pieces[0];
}

/** A floating head, or a laptop in the lap: smaller, close above or below, and of other colours. */
function isPartOf(part: Region, body: Region, picture: Pixels): boolean {
  if (
    part.area >= body.area ||
    overlapInX(part.box, body.box) < BODIES.partAcross * Math.min(part.box.width, body.box.width)
  )
    return false;
  if (overlapInY(part.box, body.box) > BODIES.partBeside * part.box.height) return true;
  return (
    gapBetween(part.box, body.box) < BODIES.partGap * body.box.height &&
    paletteLikeness(paletteOf(part, picture), paletteOf(body, picture)) < BODIES.partColours
  );
}
