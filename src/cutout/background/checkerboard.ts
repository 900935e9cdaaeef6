import { inRange, range } from 'es-toolkit';
import { shareOf } from '../../helpers/lists';
import { chromaOf, colourDistance, colourOf, commonestColour, type Colour } from '../../pixels/colour';
import type { Pixels } from '../../pixels/pixels';
import { distanceFromKey, type Key } from '../keyer/recipe';
import type { Lattice } from './lattice';

const CHECKERBOARD = {
  mostChroma: 24,
  /** How far apart its tones are, in RGB, and how far from them a sample may be. */
  leastContrast: 11,
  mostContrast: 150,
  within: 12,
  /** Of these lines across and down, this share must change tone this often. A large figure hides the rest. */
  scanLines: 48,
  leastAlternating: 0.15,
  leastChanges: 4,
  /** Each tone has this share of the outline round the pattern. The folds of a white dress do not reach it. */
  leastOnOutline: 0.12,
};

/** The two tones and the points that show them, if a checkerboard or a dither may be painted behind the art. */
export function findCheckerboard(picture: Pixels, lattice: Lattice): { tones: Key; points: number[] } | null {
  const { colours } = lattice;
  const greysIn = (points: readonly number[]): number[] =>
    points.filter((point) => chromaOf(colours[point]) <= CHECKERBOARD.mostChroma);
  const border = lattice.outlineAround(lattice.points);
  // The border is the surest place to look, unless it is a frame.
  for (const among of [border, lattice.points]) {
    const tones = tonesAmong(
      greysIn(among).map((point) => colours[point]),
      among.length,
    );
    if (!tones || !alternatesBothWays(picture, tones)) continue;
    const points = lattice.points.filter(
      (point) => distanceFromKey(tones, colours[point]) <= CHECKERBOARD.within,
    );
    const outline = lattice.outlineAround(points);
    const isOnOutline = (tone: Colour): boolean =>
      shareOf(outline, (point) => colourDistance(colours[point], tone) < colourDistance(...tones) / 3) >=
      CHECKERBOARD.leastOnOutline;
    const isFramed = among !== border && shareOf(border, (point) => points.includes(point)) < 0.5;
    if (isFramed || tones.every(isOnOutline)) return { tones, points };
  }
  return null;
}

function tonesAmong(greys: readonly Colour[], sampled: number): Key | null {
  if (greys.length < sampled / 5) return null;
  const first = commonestColour(greys, 7).colour;
  const others = greys.filter((colour) =>
    inRange(colourDistance(colour, first), CHECKERBOARD.leastContrast, CHECKERBOARD.mostContrast),
  );
  return others.length < sampled / 12 ? null : [first, commonestColour(others, 7).colour];
}

function alternatesBothWays(picture: Pixels, tones: Key): boolean {
  const [{ width, height }, { scanLines, leastAlternating }] = [picture, CHECKERBOARD];
  const lines = (length: number): number[] =>
    range(scanLines).map((line) => Math.floor(((line + 0.5) * length) / scanLines));
  return (
    shareOf(lines(height), (y) => alternates(picture, tones, y * width, 1, width)) >= leastAlternating &&
    shareOf(lines(width), (x) => alternates(picture, tones, x, width, height)) >= leastAlternating
  );
}

function alternates(picture: Pixels, tones: Key, start: number, step: number, length: number): boolean {
  const near = Math.min(16, colourDistance(...tones) / 3);
  let [lastTone, lastAt, changes] = [-1, 0, 0];
  for (let at = 0; at < length && changes < CHECKERBOARD.leastChanges; at++) {
    const colour = colourOf(picture, start + at * step);
    const tone = tones.findIndex((each) => colourDistance(each, colour) <= near);
    if (tone < 0) continue;
    if (lastTone >= 0 && tone !== lastTone && at - lastAt <= 4) changes++;
    [lastTone, lastAt] = [tone, at];
  }
  return changes >= CHECKERBOARD.leastChanges;
}
