// Gives each detached piece, such as a ball or a spark, to the figure that it belongs to.
import { median } from 'es-toolkit';
import { leastBy } from '../../helpers/lists';
import { greatest, smallest } from '../../helpers/numbers';
import { bottomOf, centreXOf, encloses, gapBetween, inset, rightOf } from '../../pixels/geometry';
import type { Rect, Size } from '../../pixels/pixels';
import type { Region } from '../../pixels/regions';

const OWNING = {
  /** Of a figure's size. A piece further than this from every figure belongs to none, and a lone figure reaches further. */
  reach: 1,
  loneReach: 3,
  /** A speck is less than this share of a figure's area, and must lie within this share of its size. */
  speck: 0.0004,
  speckReach: 0.03,
  /** Poses that drift by more than this share of a cell along their line only happen to fit equal cells. */
  drift: 0.2,
};

/** Each body with its pieces, the body first. Specks and strays are in none of the lists. */
export function gatherPieces(
  lines: readonly Region[][],
  pieces: readonly Region[],
  picture: Size,
): Region[][][] {
  const bodies = lines.flat();
  const typicalArea = median(bodies.map(({ area }) => area));
  const size = Math.sqrt(typicalArea);
  const cells = regularCells(lines, picture);
  const owned = new Map(bodies.map((body) => [body, [body]]));
  // The largest first, so that a cloud of sparks can follow the orb that it surrounds.
  for (const piece of pieces.toSorted((a, b) => b.area - a.area)) {
    const isSpeck = piece.area < OWNING.speck * typicalArea;
    const reach =
      size * (isSpeck ? OWNING.speckReach : bodies.length === 1 ? OWNING.loneReach : OWNING.reach);
    const inCell = cells && bodies.find((_, at) => encloses(cells[at], piece.box));
    const rivals = (inCell ? [inCell] : bodies).filter(
      ({ box }) => gapBetween(box, piece.box) <= reach + size,
    );
    const distanceTo = (body: Region): number =>
      smallest(
        (owned.get(body) ?? [])
          .filter((part) => part.area >= OWNING.speck * typicalArea)
          .map((part) => distanceFrom(piece, part)),
      );
    const owner = leastBy(rivals, distanceTo) as Region | undefined;
    if (owner && ((inCell && !isSpeck) || distanceTo(owner) <= reach)) owned.get(owner)?.push(piece);
  }
  return lines.map((line) => line.map((body) => owned.get(body) ?? []));
}

function distanceFrom({ box }: Region, { runs }: Region): number {
  let least = Infinity;
  for (const [y, from, to] of runs) {
    least = Math.min(
      least,
      Math.max(0, box.y - y, y - bottomOf(box)) ** 2 + Math.max(0, box.x - to, from - rightOf(box)) ** 2,
    );
  }
  return Math.sqrt(least);
}

/** Each body's cell, if the picture is a game's grid of equal cells. */
function regularCells(lines: readonly Region[][], picture: Size): Rect[] | null {
  const [width, height] = [
    picture.width / greatest(lines.map((line) => line.length)),
    picture.height / lines.length,
  ];
  if (lines.length === 1 && !Number.isInteger(width)) return null;
  const cells = lines.flatMap((line, row) =>
    line.map((_, column) => ({ x: column * width, y: row * height, width, height })),
  );
  const keepsPace = (line: readonly Region[]): boolean =>
    Math.abs(centreXOf(line[line.length - 1].box) - centreXOf(line[0].box) - (line.length - 1) * width) <=
    OWNING.drift * width;
  return lines.some(keepsPace) && lines.flat().every(({ box }, at) => encloses(inset(cells[at], -1), box))
    ? cells
    : null;
}
