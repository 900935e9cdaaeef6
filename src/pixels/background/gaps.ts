// Tells background that shows through a figure, as between an arm and the body, from a like colour of its own.
import { colourDistance, isVivid, meanColour, type Colour } from '../colour';
import { centreYOf, inset } from '../geometry';
import type { Pixels } from '../pixels';
import {
  coloursUnder,
  connectedRegions,
  distancesTo,
  inverted,
  regionOf,
  runsOf,
  stencilOf,
  type Region,
  type Stencil,
} from '../regions';
import { distanceFromKey, middleOf, positionOnKey, type Key } from './recipe';

/** A gap shows the very background. Paint is only like it. */
const SAME_COLOUR = { vivid: 16, plain: 5 };
/** A sliver this thin is darkened by the outlines on either side. */
const SLIVER_PX = 5;
/** Shares of the figure's size, within which a gap lies from the outside. */
const SHALLOW = 0.2;
/** Eyes and teeth are in this top share of a figure. */
const FACE = 0.45;

interface Surroundings {
  readonly pixels: Pixels;
  readonly key: Key;
  /** Steps from the open background. */
  readonly depths: Uint8Array;
  readonly figure: Region;
}

/** Those of `holes` that are gaps. `outside` is the open background. */
export function gapsAmong(holes: readonly Region[], pixels: Pixels, key: Key, outside: Stencil): Region[] {
  const tone = middleOf(key);
  if (isVivid(tone)) return holes.filter((hole) => isThin(hole) || hasCore(coloursUnder(hole, pixels), key));
  const around = { pixels, key, depths: distancesTo(outside), figure: regionOf(runsOf(inverted(outside))) };
  const isChecker = colourDistance(...key) > 12;
  // Artists paint with white and black all the time, and hardly ever with exactly the key.
  const isCommonPaint = Math.min(...tone) > 235 || Math.max(...tone) < 24;
  return holes.filter((hole) => {
    const colours = coloursUnder(hole, pixels);
    if (distanceFromKey(key, meanColour(colours)) > SAME_COLOUR.plain) return false;
    if (isChecker && showsBothTones(colours, key)) return true;
    // A gap of any size would span more than one square.
    if (isChecker && hole.area > around.figure.area / 100) return false;
    return isCommonPaint || isChecker || isSpeck(hole) ? liesLikeGap(hole, around) : true;
  });
}

const isSpeck = ({ area }: Region): boolean => area < 12;
const isThin = ({ area, box }: Region): boolean => area / Math.max(box.width, box.height) <= SLIVER_PX;

/** A small gap's mean is pulled off by its blended rim, but its middle is still the key. */
function hasCore(colours: readonly Colour[], key: Key): boolean {
  return (
    colours.filter((colour) => distanceFromKey(key, colour) <= SAME_COLOUR.vivid).length >= colours.length / 4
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
  const isInFace = centreYOf(hole.box) < figure.box.y + FACE * figure.box.height;
  // A white belly or paw runs along the outline; a gap only comes near it where two parts meet.
  const hugsOutline =
    nearest < 0.04 * size && rimDepths.filter((depth) => depth <= nearest + 2).length > rimDepths.length / 5;
  const hasPupil = connectedRegions(runsOf(inverted(stencilOf(hole.runs, inset(hole.box, -1))))).length > 1;
  return nearest <= SHALLOW * size && hole.area < figure.area / 8 && !isInFace && !hugsOutline && !hasPupil;
}
