// Detached pieces that are not part of any pose, however near they lie.
import { median } from 'es-toolkit';
import type { Background } from '../../atlas/project';
import { shareOf } from '../../helpers/lists';
import { quantile } from '../../helpers/numbers';
import { mixColours } from '../../pixels/colour';
import { bottomOf, rightOf } from '../../pixels/geometry';
import type { Pixels } from '../../pixels/pixels';
import { coloursUnder, type Region } from '../../pixels/regions';
import { distanceFromKey, middleOf, type Key } from '../keyer/recipe';

const STRAY = {
  /** A speck of leftover background is within this many tolerances of the key, or this many levels more. */
  speckTolerances: 2,
  speckLevels: 22,
  /** Of a body's area. Dust may be those levels further off again. */
  largestDust: 0.002,
  largestSpeck: 0.02,
  largestMark: 0.09,
  /** A generator's mark is within this share of the picture's shorter side from a corner, and under this share of a body's height. */
  cornerShare: 0.24,
  tallestMark: 0.3,
  /** It is white laid thinly over the key, to within this many levels. */
  washLevels: 30,
};

export function isStray(
  piece: Region,
  lines: readonly Region[][],
  picture: Pixels,
  { key, tolerance, edges }: Background,
): boolean {
  const bodies = lines.flat();
  const bodyArea = median(bodies.map(({ area }) => area));
  if (!key || edges === 'hard' || piece.area > STRAY.largestMark * bodyArea) return false;
  const colours = coloursUnder(piece, picture);
  const offKey = quantile(
    colours.map((colour) => distanceFromKey(key, colour)),
    0.9,
  );
  const faint = Math.min(STRAY.speckTolerances * tolerance, tolerance + STRAY.speckLevels);
  if (
    piece.area <= STRAY.largestSpeck * bodyArea &&
    offKey < (piece.area <= STRAY.largestDust * bodyArea ? faint + STRAY.speckLevels : faint)
  )
    return true;

  const { box } = piece;
  const reach = STRAY.cornerShare * Math.min(picture.width, picture.height);
  const isInCorner =
    Math.min(rightOf(box), picture.width - box.x) <= reach &&
    Math.min(bottomOf(box), picture.height - box.y) <= reach;
  if (!isInCorner || box.height > STRAY.tallestMark * median(bodies.map((body) => body.box.height)))
    return false;
  const wash: Key = [middleOf(key), mixColours(middleOf(key), [255, 255, 255], 0.8)];
  const isUnderground = bodies.every((body) => bottomOf(body.box) < box.y);
  return (
    isUnderground || shareOf(colours, (colour) => distanceFromKey(wash, colour) <= STRAY.washLevels) > 0.8
  );
}
