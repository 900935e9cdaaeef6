// Tells background that shows through a figure, as between an arm and the body, from a like colour of its own.
import { range, sum } from 'es-toolkit';
import { groupBy } from '../../helpers/lists';
import { chromaOf, colourDistance, isVivid, meanColour, type Colour } from '../../pixels/colour';
import { centreYOf, inset, overlaps, rightOf } from '../../pixels/geometry';
import type { Pixels } from '../../pixels/pixels';
import {
  coloursUnder,
  distancesTo,
  inverted,
  regionOf,
  runsOf,
  type Region,
  type Stencil,
} from '../../pixels/regions';
import { distanceFromKey, middleOf, positionOnKey, type Key } from './recipe';

const GAPS = {
  /** A gap shows the very background, within these many levels. Paint is only like it. */
  sameVivid: 16,
  samePlain: 5,
  /** A sliver this thin is darkened by the outlines on either side. */
  sliverPx: 5,
  speckPx: 12,
  /** A gap lies within this share of the figure's size from the outside, and is less than this share of its area. */
  shallow: 0.2,
  largest: 1 / 8,
  /** A belly runs along the outline: this near it, for this share of its rim. */
  hugging: 0.04,
  huggingShare: 0.2,
  /** Eyes and teeth are in this top share of a figure. */
  face: 0.4,
  /** An eye's white would be this many times as large without its pupil. */
  pupil: 1.06,
  /** A figure with more holes than this is painted in that colour. */
  most: 12,
};

interface Surroundings {
  readonly pixels: Pixels;
  readonly key: Key;
  /** Steps from the open background. */
  readonly depths: Uint8Array;
  readonly figure: Region;
}

/** Those of `holes` that are gaps. `outside` is the open background. */
export function gapsAmong(
  holes: readonly Region[],
  pixels: Pixels,
  key: Key,
  tolerance: number,
  outside: Stencil,
): Region[] {
  const tone = middleOf(key);
  if (isVivid(tone)) return holes.filter((hole) => isThin(hole) || hasCore(coloursUnder(hole, pixels), key));
  const around = { pixels, key, depths: distancesTo(outside), figure: regionOf(runsOf(inverted(outside))) };
  const isChecker = mayBeCheckerboard(key);
  // Artists paint with white and black all the time, and hardly ever with exactly the key.
  const isCommonPaint = Math.min(...tone) > 235 || Math.max(...tone) < 24;
  if (isCommonPaint && holes.length > GAPS.most) return [];
  // A glint in a pupil, or a corner of white that the pupil cuts off, belongs to the eye.
  const eyes = holes.filter((hole) => !isSpeck(hole) && hasPupil(hole));
  return holes.filter((hole) => {
    const colours = coloursUnder(hole, pixels);
    if (distanceFromKey(key, meanColour(colours)) > Math.max(GAPS.samePlain, tolerance / 2.5)) return false;
    if (isCommonPaint && eyes.some(({ box }) => overlaps(inset(box, -3), hole.box))) return false;
    if (isChecker && showsBothTones(colours, key)) return true;
    // A gap of any size would span more than one square.
    if (isChecker && hole.area > around.figure.area / 100) return false;
    return isCommonPaint || isChecker
      ? liesLikeGap(hole, around)
      : !isSpeck(hole) || !isInFace(hole, around.figure);
  });
}

const isInFace = ({ box }: Region, figure: Region): boolean =>
  centreYOf(box) < figure.box.y + GAPS.face * figure.box.height;
const isSpeck = ({ area }: Region): boolean => area < GAPS.speckPx;
const isThin = ({ area, box }: Region): boolean => area / Math.max(box.width, box.height) <= GAPS.sliverPx;

/** A small gap's mean is pulled off by its blended rim, but its middle is still the key. */
function hasCore(colours: readonly Colour[], key: Key): boolean {
  return (
    colours.filter((colour) => distanceFromKey(key, colour) <= GAPS.sameVivid).length >= colours.length / 4
  );
}

function showsBothTones(colours: readonly Colour[], key: Key): boolean {
  const positions = colours.map((colour) => positionOnKey(key, colour));
  const shareAt = (end: number): number =>
    positions.filter((at) => Math.abs(at - end) < 0.25).length / positions.length;
  return Math.min(shareAt(0), shareAt(1)) > 0.25 && shareAt(0) + shareAt(1) > 0.8;
}

function liesLikeGap(hole: Region, { pixels, depths, figure }: Surroundings): boolean {
  const size = Math.sqrt(figure.area);
  const rimDepths = hole.runs.flatMap(([y, from, to]) =>
    [from, to - 1].map((x) => depths[y * pixels.width + x]),
  );
  const nearest = rimDepths.reduce((a, b) => Math.min(a, b));

  // A white belly or paw runs along the outline; a gap only comes near it where two parts meet.
  const hugsOutline =
    nearest < GAPS.hugging * size &&
    rimDepths.filter((depth) => depth <= nearest + 2).length > GAPS.huggingShare * rimDepths.length;
  return (
    nearest <= GAPS.shallow * size &&
    hole.area < GAPS.largest * figure.area &&
    !isInFace(hole, figure) &&
    !hugsOutline &&
    !hasPupil(hole)
  );
}

/** A pupil lies inside the white, or bites deep into it. */
function hasPupil({ runs, box, area }: Region): boolean {
  const acrossRows = sum(
    [...groupBy(runs, ([y]) => y).values()].map((row) => row[row.length - 1][2] - row[0][1]),
  );
  const [tops, bottoms] = [new Map<number, number>(), new Map<number, number>()];
  for (const [y, from, to] of runs)
    for (let x = from; x < to; x++) {
      if (!tops.has(x)) tops.set(x, y);
      bottoms.set(x, y + 1);
    }
  const downColumns = sum(range(box.x, rightOf(box)).map((x) => (bottoms.get(x) ?? 0) - (tops.get(x) ?? 0)));
  return Math.max(acrossRows, downColumns) > GAPS.pupil * area;
}

/** Two greys that can be told apart. */
const mayBeCheckerboard = (key: Key): boolean =>
  colourDistance(...key) > 12 && key.every((tone) => chromaOf(tone) < 24);
