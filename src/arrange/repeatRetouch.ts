// Carries what the artist has done to one frame along to others, by the same tracking that keeps a hat on.
import { isEqual, memoize, partition, range } from 'es-toolkit';
import { changeFrames, moved } from '../atlas/edits/placement';
import { repeatableIn, withTouch, withTouchesOnly } from '../atlas/edits/retouch';
import { isMirrorRow } from '../atlas/edits/shelf';
import { toCellPoint, toSourcePoint, toSourceSpot } from '../atlas/frameSpace';
import { rowOf } from '../atlas/grid';
import { drawingKey, framesOf, inOrder, type Frame, type Project, type Touch } from '../atlas/project';
import { withOverhang, type RenderedCell } from '../atlas/renderedCell';
import { boxOfTouch, carriedTouch } from '../atlas/touches';
import { leastBy, present } from '../helpers/lists';
import { factorOff, greatest } from '../helpers/numbers';
import { followSpot, type TrackingTools } from '../motion/tracking/followSpot';
import {
  centreOf,
  cornersOf,
  distanceBetween,
  gapBetween,
  inset,
  rectAround,
  unionOf,
} from '../pixels/geometry';
import { crop, differenceBetween, type Pixels, type Point, type Rect } from '../pixels/pixels';
import { areaOfRuns, clipRuns, regionOf } from '../pixels/regions';
import { carried, composed, inverseOf, shiftBy, tidied, type Similarity } from '../pixels/similarity';
import { runsLike } from '../pixels/stencils';
import { warp } from '../pixels/warp';

const REPEATING = {
  /** Retouches that are nearer than this, in cell pixels, are of one thing, and move together. */
  togetherPx: 16,
  /** How much round them is looked for, as a share of the body's size. */
  reach: 0.18,
  leastTrust: 0.48,
  /** Under this trust a repeat is in doubt, as is a fill whose width, height or area is off by this factor. */
  sureTrust: 0.56,
  sureFill: 1.45,
  /** How unlike the art under a retouch may be in another frame, from 0 to 255. A closed eye is not the open one. */
  mostDifference: 38,
  /** A fill finds its area within this many pixels, and that may be this many times as large. */
  fill: { reachPx: 6, mostGrowth: 4, knownByPx: 16 },
};

/** A frame, with its cell as it is without the retouches that are being repeated. */
interface Side {
  readonly frame: Frame;
  readonly pixels: Pixels;
}

interface Cluster {
  readonly touches: readonly Touch[];
  /** In the model's cell. */
  readonly box: Rect;
}

/** In the cell. A fill is known by its area, or by the part of that round its seed if it is large. */
function boxIn({ frame, pixels }: Side, touch: Touch): Rect {
  const box = rectAround(
    cornersOf(boxOfTouch(touch) ?? frame.art.crop).map((corner) => toCellPoint(frame, corner)),
  );
  const runs =
    touch.kind === 'fill'
      ? clipRuns(
          runsLike(pixels, toCellPoint(frame, touch.seed), touch.tolerance),
          inset(box, -REPEATING.fill.knownByPx),
        )
      : [];
  return runs.length > 0 ? inset(regionOf(runs).box, -2) : box;
}

function clustersOf(touches: readonly Touch[], model: Side): Cluster[] {
  return touches.reduce<Cluster[]>((clusters, touch) => {
    const box = boxIn(model, touch);
    const [near, far] = partition(clusters, (other) => gapBetween(other.box, box) <= REPEATING.togetherPx);
    return [
      ...far,
      {
        touches: [...near.flatMap((each) => each.touches), touch],
        box: unionOf([box, ...near.map((each) => each.box)]),
      },
    ];
  }, []);
}

const pixelAt = (pixels: Pixels, { x, y }: Point): Pixels =>
  crop(pixels, { x: Math.floor(x), y: Math.floor(y), width: 1, height: 1 });

/** `by` takes the model's source to the other's. */
const inOtherCell =
  (model: Side, other: Side, by: Similarity) =>
  (point: Point): Point =>
    toCellPoint(other.frame, carried(by, toSourcePoint(model.frame, point)));

function looksAlikeUnder(box: Rect, model: Side, other: Side, by: Similarity): boolean {
  const [area, carry] = [inset(box, -1), inOtherCell(model, other, by)];
  const seen = warp(other.pixels, area, (x, y) => carry({ x: area.x + x, y: area.y + y }), false);
  return differenceBetween(crop(model.pixels, area), seen) <= REPEATING.mostDifference;
}

/** A fill starts from the nearest pixel of the colour that it filled. Undefined if there is none, or if it would leak. */
function carriedFill(
  touch: Extract<Touch, { kind: 'fill' }>,
  model: Side,
  other: Side,
  by: Similarity,
): Touch | undefined {
  const seed = toCellPoint(model.frame, touch.seed);
  const [wanted, guess] = [pixelAt(model.pixels, seed), inOtherCell(model, other, by)(seed)];
  const steps = range(-REPEATING.fill.reachPx, REPEATING.fill.reachPx + 1);
  const differenceAt = (point: Point): number => 4 * differenceBetween(wanted, pixelAt(other.pixels, point));
  const best = leastBy(
    steps.flatMap((dy) =>
      steps.map((dx) => ({ x: Math.floor(guess.x) + dx + 0.5, y: Math.floor(guess.y) + dy + 0.5 })),
    ),
    (point) => differenceAt(point) + 3 * distanceBetween(point, guess),
  );
  const areaFrom = ({ pixels }: Side, point: Point): number =>
    areaOfRuns(runsLike(pixels, point, touch.tolerance));
  const isSameArea =
    differenceAt(best) <= Math.max(30, touch.tolerance) &&
    areaFrom(other, best) <= REPEATING.fill.mostGrowth * areaFrom(model, seed) + 20;
  return isSameArea ? { ...touch, seed: toSourcePoint(other.frame, best) } : undefined;
}

/** True of any other retouch. */
function fillsAlike(...both: readonly (readonly [Side, Touch])[]): boolean {
  const [a, b] = both.map(([{ frame, pixels }, touch]) => {
    const runs =
      touch.kind === 'fill' ? runsLike(pixels, toCellPoint(frame, touch.seed), touch.tolerance) : [];
    return runs.length > 0 ? regionOf(runs) : undefined;
  });
  return (
    !a ||
    !b ||
    [a.area / b.area, a.box.width / b.box.width, a.box.height / b.box.height].every(
      (ratio) => factorOff(ratio) <= REPEATING.sureFill,
    )
  );
}

interface Repeated {
  readonly project: Project;
  /** The other cells that now have all of it, and those in which some of it could not be placed. */
  readonly reached: readonly number[];
  readonly missed: readonly number[];
  /** Those of `reached` where it may well be wrong. */
  readonly doubtful: readonly number[];
}

/** Repeating again replaces what was repeated before, so it never piles up. */
export async function repeatRetouch(
  project: Project,
  cell: number,
  among: readonly number[],
  tools: TrackingTools,
): Promise<Repeated> {
  const touches = repeatableIn(project.cells[cell]);
  const repeat =
    touches.at(0)?.repeat ??
    1 +
      greatest([
        0,
        ...framesOf(project).flatMap(({ art }) => (art.touches ?? []).map((touch) => touch.repeat ?? 0)),
      ]);
  const isOrigin = (frame: Frame): boolean =>
    !!frame.art.touches?.some((touch) => touch.repeat === repeat && touch.isFirst);
  const others = among.filter(
    // A mirrored run follows its original.
    (each) =>
      each !== cell &&
      !isMirrorRow(project, rowOf(each)) &&
      present([project.cells[each]]).some((frame) => !isOrigin(frame)),
  );
  const clean = changeFrames([cell, ...others], (frame) =>
    withTouchesOnly(
      frame,
      (touch) => touch.repeat !== repeat && !touches.some((each) => isEqual(each, touch)),
    ),
  )(project);
  const scene = {
    ...clean,
    cells: clean.cells.map((frame, each) => (each === cell || others.includes(each) ? frame : null)),
  };
  const bare = await tools.compositor.renderBare(scene);
  const sideAt = memoize((each: number): Side => {
    const { pixels, offset } = withOverhang(bare[each] as RenderedCell);
    return { frame: moved(scene.cells[each] as Frame, -offset.x, -offset.y), pixels };
  });
  const model = sideAt(cell);

  const doubted = new Set<Side['pixels']>();
  const carriers = await Promise.all(
    clustersOf(touches, model).map(async (cluster) => {
      const spot = toSourceSpot(model.frame, shiftBy(centreOf(cluster.box)));
      const traces = await followSpot(
        scene,
        (frame) => (frame === scene.cells[cell] ? { spot, trust: 1 } : undefined),
        REPEATING.reach,
        tools,
      );
      return (other: Side): (readonly [Touch, Touch | undefined])[] => {
        if (drawingKey(other.frame) === drawingKey(model.frame))
          return cluster.touches.map((touch) => [touch, touch]);
        const trace = traces.get(drawingKey(other.frame));
        const by =
          trace && trace.trust >= REPEATING.leastTrust && tidied(composed(trace.spot, inverseOf(spot)));
        const isThere = by && looksAlikeUnder(cluster.box, model, other, by);
        const carry = (touch: Touch): Touch | undefined => {
          if (!by || !isThere) return undefined;
          return touch.kind === 'fill'
            ? carriedFill(touch, model, other, by)
            : carriedTouch(onPixels(by, other.frame, spot), touch);
        };
        const copies = cluster.touches.map((touch) => [touch, carry(touch)] as const);
        const isAstray = copies.some(([touch, copy]) => copy && !fillsAlike([model, touch], [other, copy]));
        if (isAstray || (trace?.trust ?? 0) < REPEATING.sureTrust) doubted.add(other.pixels);
        return copies;
      };
    }),
  );
  const carriedTo = new Map(
    others.map((each) => [each, new Map(carriers.flatMap((carry) => carry(sideAt(each))))]),
  );
  const copiesFor = (each: number): Touch[] =>
    present(touches.map((touch) => carriedTo.get(each)?.get(touch))).map(({ isOwn, isFirst, ...touch }) => ({
      ...touch,
      repeat,
    }));
  const asFirst = ({ isOwn, ...touch }: Touch): Touch =>
    isOwn ? { ...touch, repeat, isFirst: true } : touch;
  const laid = inOrder(
    changeFrames([cell], (frame) => ({
      ...frame,
      art: { ...frame.art, touches: frame.art.touches?.map(asFirst) },
    })),
    // A frame that gets nothing now keeps what it had.
    changeFrames(
      others.filter((each) => copiesFor(each).length > 0),
      (_, each) => copiesFor(each).reduce(withTouch, scene.cells[each] as Frame),
    ),
  );
  const [reached, missed] = partition(others, (each) =>
    touches.every((touch) => carriedTo.get(each)?.get(touch)),
  );
  return {
    project: laid(project),
    reached,
    missed,
    doubtful: reached.filter((each) => doubted.has(sideAt(each).pixels)),
  };
}

/** On pixel art a retouch is only moved, by whole pixels, or it would break up. */
function onPixels(by: Similarity, { placement }: Frame, spot: Point): Similarity {
  if (!placement.crisp) return by;
  const { x, y } = carried(by, spot);
  return {
    ...shiftBy({ x: Math.round(by.mirrored ? x + spot.x : x - spot.x), y: Math.round(y - spot.y) }),
    mirrored: by.mirrored,
  };
}
