// Frame numbers and labels. A sparkle or a "zzz" differs from them in not lining up.
import { median, range, sum } from 'es-toolkit';
import { leastBy } from '../../helpers/lists';
import { perObject } from '../../helpers/perObject';
import { chromaOf, commonestColour, meanColour } from '../../pixels/colour';
import { bottomOf, centreYOf, encloses, gapBetween, inset, overlapInY } from '../../pixels/geometry';
import type { Pixels } from '../../pixels/pixels';
import { coloursUnder, stencilOf, type Region } from '../../pixels/regions';

const CAPTION = {
  /** A letter is at least this tall, and at most this share of a body's height. */
  leastHeightPx: 5,
  tallest: 0.3,
  /** Numbers differ in area by this share from frame to frame. A prop that hangs still does not. */
  leastVariety: 0.12,
  /** A round thing is at least this wide for its height, and this much of it lies under its own mirror image. */
  leastRoundness: 0.5,
  leastSymmetry: 0.88,
};

/** Those of `pieces` that are lettering. `lines` are the bodies. */
export function captionsAmong(
  pieces: readonly Region[],
  lines: readonly Region[][],
  picture: Pixels,
): Set<Region> {
  const bodies = lines.flat();
  const bodyHeight = median(bodies.map(({ box }) => box.height));
  const marks = pieces.filter(
    (piece) =>
      piece.box.height >= CAPTION.leastHeightPx &&
      piece.box.height <= CAPTION.tallest * bodyHeight &&
      !bodies.some(({ box }) => encloses(inset(box, 0.12 * bodyHeight), piece.box)),
  );
  const glyphs = marks.filter((mark) => isInk(mark, picture));
  const captions = new Set<Region>();
  for (const glyph of glyphs) {
    const level = glyphs.filter(
      ({ box }) =>
        Math.abs(bottomOf(box) - bottomOf(glyph.box)) <= 1.5 &&
        Math.abs(box.height / glyph.box.height - 1) < 0.5,
    );
    const line = leastBy(lines, ([{ box }]) => Math.abs(centreYOf(box) - centreYOf(glyph.box)));
    const inWord = level.filter(({ box }) => gapBetween(box, glyph.box) < 2.5 * glyph.box.height);

    const differs = level.some(({ area }) => Math.abs(area / glyph.area - 1) > CAPTION.leastVariety);
    const labelsEach = line.length >= 2 && level.length >= line.length && differs;
    const isUnderfoot =
      line.length >= 2 && line.every(({ box }) => bottomOf(box) <= glyph.box.y) && level.length >= 2;
    if (level.every(isRound)) continue;
    if ((inWord.length >= 3 && differs) || labelsEach || isUnderfoot) captions.add(glyph);
  }
  // Dots, dashes and descenders go with the letters beside them.
  for (const { box } of captions) {
    for (const piece of pieces) {
      const isBeside =
        piece.box.height <= 1.6 * box.height &&
        overlapInY(piece.box, inset(box, -box.height / 2)) >= piece.box.height;
      const isClear = bodies.every((body) => overlapInY(body.box, piece.box) <= 0);
      if (isBeside && gapBetween(piece.box, box) < (isClear ? 4 : 0.7) * box.height) captions.add(piece);
    }
  }
  return captions;
}

/** Thin strokes, in one colour or in greys. */
function isInk(piece: Region, picture: Pixels): boolean {
  const strokePx = piece.area / piece.runs.length;
  if (strokePx > 0.7 * piece.box.height) return false;
  const colours = coloursUnder(piece, picture);
  return commonestColour(colours, 30).share > 0.4 || chromaOf(meanColour(colours)) < 30;
}

/** Bubbles, drops and sparkles are the same from either side and from above. So are 0 and 8, but not all of a caption. */
const isRound = perObject(({ runs, box, area }: Region): boolean => {
  const { data } = stencilOf(runs, box);
  const shared = (mirrored: (x: number, y: number) => number): number =>
    sum(runs.map(([y, from, to]) => sum(range(from, to).map((x) => data[mirrored(x - box.x, y - box.y)]))));
  const [across, down] = [
    shared((x, y) => y * box.width + box.width - 1 - x),
    shared((x, y) => (box.height - 1 - y) * box.width + x),
  ];
  return (
    box.width >= CAPTION.leastRoundness * box.height && Math.min(across, down) >= CAPTION.leastSymmetry * area
  );
});
