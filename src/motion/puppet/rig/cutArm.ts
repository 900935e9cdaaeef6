// Traces an arm's edge along the drawing's lines, from where its joints were seen.
import { maxBy, range, sortBy } from 'es-toolkit';
import { lengthOfBone, placeBeside, pointAlong } from '../../../atlas/pose/bones';
import type { Limb } from '../../../atlas/pose/poseSchema';
import { shareOf } from '../../../helpers/lists';
import { ramp, stepsOver } from '../../../helpers/numbers';
import { cheapestStops } from '../../../pixels/cheapestStops';
import { colourDistance, colourOf, meanColour, type Colour } from '../../../pixels/colour';
import { centreOfPixel, pixelAt, pixelsRound } from '../../../pixels/depths';
import { centreOf, cornersOf, distanceBetween, turnedAbout } from '../../../pixels/geometry';
import { labGap, toLab, type Lab } from '../../../pixels/perceptual';
import { alphaAt, wholeOf, type Pixels, type Point } from '../../../pixels/pixels';
import {
  coloursUnder,
  createStencil,
  runsOf,
  stamp,
  stencilOf,
  visibleStencil,
  type Region,
  type Stencil,
} from '../../../pixels/regions';
import { ORIGIN } from '../../../pixels/similarity';
import {
  countIn,
  grown,
  opened,
  regionsIn,
  runsInside,
  stencilWhere,
  withoutHoles,
} from '../../../pixels/stencils';
import { minus, plus, times, unitOf } from '../../../pixels/vectors';
import type { SeenArm } from '../sight/lookAt';

interface Ray {
  readonly from: Point;
  readonly way: Point;
  /** Where the edge is expected. */
  readonly radius: number;
  /** How far from there it may well be. */
  readonly slack: number;
}

const STIFFNESS = 0.22;
/** What an edge is worth, against being a whole `slack` from where it was expected. */
const WORTH = { outline: 3.2, change: 1.3, line: 1.5 };
/** In sketch pixels: the most that a sliver left beside the arm can be thick, and the least that a held thing covers. */
const [SLIVER_PX, LEAST_HELD] = [2, 70];

/** A patch changes by less than `step` from pixel to pixel. It must have `share` of itself in the cut, and `reach` no more girths beyond. */
const PATCH = { step: 11, least: 30, share: 0.4, reach: 1.2, line: 3 };
const [HAND_REACH_PX, SKIN_TOLERANCE] = [12, 36];

/** Down one side, round the hand, and up the other. */
function raysRound(arm: SeenArm): Ray[] {
  const { girth, tip } = arm;
  const wayAt = (along: number): Point =>
    unitOf(minus(pointAlong(arm, Math.min(1, along + 0.12)), pointAlong(arm, Math.max(0, along - 0.12))));
  const hand = Math.min(girth + 0.5, 4 + 0.55 * girth);
  const sideOf = (degrees: number): Ray[] =>
    stepsOver(0, 1, 1.2 / Math.max(4, lengthOfBone(arm))).map((along) => ({
      from: pointAlong(arm, along),
      way: turnedAbout(wayAt(along), ORIGIN, degrees),
      radius: girth * (0.8 + 0.3 * ramp(along, 0, 0.65)) + (hand - 1.1 * girth) * ramp(along, 0.8, 1),
      slack: 1 + girth * (0.25 + 0.2 * along),
    }));
  const end = range(-90, 91, 9).map((degrees) => ({
    from: tip,
    way: turnedAbout(wayAt(1), ORIGIN, degrees),
    radius: hand + 1,
    slack: 1 + 0.45 * girth,
  }));
  return [...sideOf(-90), ...end, ...sideOf(90).reverse()];
}

function costsAlong({ from, way, radius, slack }: Ray, fars: readonly number[], pixels: Pixels): number[] {
  const at = (far: number): Point => plus(from, times(way, far));
  const labAt = (far: number): Lab => toLab(colourOf(pixels, Math.max(0, pixelAt(pixels, at(far)))));
  const outline =
    fars.find((far) => alphaAt(pixels, at(far)) < 128 && alphaAt(pixels, at(far - 1)) >= 128) ?? Infinity;
  return fars.map((far) => {
    const off = ((far - radius) / slack) ** 2;
    if (far >= outline)
      return Math.min(off, 2 * Math.sqrt(off)) * (far < radius ? 0.3 : 0.8) - WORTH.outline + (far - outline);
    // An arm takes its own line with it, so the edge is where that ends.
    const [inside, line, outside] = [-3.5, -1, 1.2].map((step) => labAt(far + step));
    return (
      off -
      WORTH.change * ramp(labGap(line, outside), 4, 32) -
      WORTH.line * ramp(Math.min(inside[0] + 6, outside[0]) - line[0], 2, 24)
    );
  });
}

/** A patch of one colour that is mostly in the cut is all arm, as a wide sleeve is, and so is skin just beyond its end. Each brings its line. */
function withWholePatches(cut: Stencil, pixels: Pixels, arm: SeenArm, skin: Colour | undefined): Stencil {
  const labs = range(cut.data.length).map((pixel) => toLab(colourOf(pixels, pixel)));
  const isEven = (pixel: number): boolean =>
    [1, -1, cut.width, -cut.width].every(
      (step) =>
        pixels.data[4 * (pixel + step) + 3] > 127 && labGap(labs[pixel], labs[pixel + step]) < PATCH.step,
    );
  const inReach = grown(cut, Math.round(PATCH.reach * arm.girth));
  const isSleeve = ({ runs, area }: Region): boolean =>
    area >= PATCH.least && countIn(runs, cut) >= PATCH.share * area && countIn(runs, inReach) >= 0.97 * area;
  const isSkinAt = (pixel: number): boolean =>
    !!skin && colourDistance(colourOf(pixels, pixel), skin) < SKIN_TOLERANCE;
  const showsSkin = shareOf(pixelsRound(pixels, arm.tip, 3), isSkinAt) > 0.5;
  const isHand = (region: Region): boolean =>
    !!skin &&
    !showsSkin &&
    cornersOf(region.box).every((corner) => distanceBetween(corner, arm.tip) < HAND_REACH_PX + arm.girth) &&
    placeBeside(arm, centreOf(region.box)).along === 1 &&
    colourDistance(meanColour(coloursUnder(region, pixels)), skin) < SKIN_TOLERANCE;
  const own = regionsIn(stencilWhere(cut, isEven), 'sides')
    .filter((region) => isSleeve(region) || isHand(region))
    .flatMap(({ runs }) => runs);
  const lined = grown(stencilOf(own, wholeOf(cut)), PATCH.line);
  const joined = stencilWhere(
    cut,
    (pixel) =>
      !!(cut.data[pixel] || (lined.data[pixel] && placeBeside(arm, centreOfPixel(cut, pixel)).along > 0.05)),
  );
  const largest = maxBy(regionsIn(joined, 'sides'), ({ area }) => area);
  return withoutHoles(stencilOf(largest?.runs ?? [], wholeOf(cut)));
}

/** Takes in what the cut leaves too thin to stand. What it leaves afloat beside the hand is held in it. */
function withRemnants(cut: Stencil, pixels: Pixels, arm: SeenArm): Pick<Limb, 'area' | 'held'> {
  const figure = visibleStencil(pixels, 0);
  const left = stencilWhere(cut, (pixel) => pixels.data[4 * pixel + 3] > 127 && !cut.data[pixel]);
  const [thick, beside] = [grown(opened(left, SLIVER_PX), 1), grown(cut, 2 * SLIVER_PX)];
  const area = stencilWhere(
    cut,
    (pixel) => !!(figure.data[pixel] && (cut.data[pixel] || (beside.data[pixel] && !thick.data[pixel]))),
  );
  const [touching, held] = [grown(area, 2), createStencil(cut)];
  const [, ...afloat] = sortBy(
    regionsIn(stencilWhere(cut, (pixel) => left.data[pixel] === 1 && !area.data[pixel])),
    [(region) => -region.area],
  );
  const isAtHand = stencilWhere(
    cut,
    (pixel) => touching.data[pixel] === 1 && placeBeside(arm, centreOfPixel(cut, pixel)).along > 0.6,
  );
  for (const { runs, area: size } of afloat.filter((region) => countIn(region.runs, isAtHand) > 0)) {
    const whole = grown(stencilOf(runs, wholeOf(cut)), 2);
    stamp(
      size < LEAST_HELD ? area : held,
      runsOf(stencilWhere(cut, (pixel) => !!(whole.data[pixel] && figure.data[pixel] && !area.data[pixel]))),
    );
  }
  const own = maxBy(regionsIn(area), (region) => region.area);
  return { area: own?.runs ?? [], ...(held.data.includes(1) && { held: runsOf(held) }) };
}

/** Nothing within a disc of `spared` is taken. */
export function cutArm(
  pixels: Pixels,
  arm: SeenArm,
  spared: readonly (Point & { radius: number })[],
  skin?: Colour,
): Pick<Limb, 'area' | 'held'> {
  const [rays, fars] = [raysRound(arm), range(2, Math.ceil(2.2 * arm.girth) + 6)];
  const stops = cheapestStops(
    rays.map((ray) => costsAlong(ray, fars, pixels)),
    STIFFNESS,
  );
  const rim = rays.map(({ from, way }, at) => plus(from, times(way, fars[stops[at]])));
  const back = unitOf(minus(arm.root, arm.elbow));
  const shoulder = [-60, -30, 0, 30, 60].map((degrees) =>
    plus(arm.root, turnedAbout(times(back, 0.75 * arm.girth), ORIGIN, degrees)),
  );
  const traced = stencilOf(runsInside([...rim, ...shoulder]), wholeOf(pixels));
  // A folded arm's edge crosses itself, and would leave its own middle out.
  const core = stencilWhere(
    pixels,
    (pixel) =>
      traced.data[pixel] === 1 || placeBeside(arm, centreOfPixel(pixels, pixel)).off < 0.55 * arm.girth,
  );
  const whole = withWholePatches(core, pixels, arm, skin);
  const isSpared = (pixel: number): boolean =>
    spared.some((disc) => distanceBetween(disc, centreOfPixel(pixels, pixel)) <= disc.radius);
  return withRemnants(
    stencilWhere(pixels, (pixel) => whole.data[pixel] === 1 && !isSpared(pixel)),
    pixels,
    arm,
  );
}
