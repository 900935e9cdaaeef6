// The parts of a drawing whose layers say what they are.
import { range, sortBy } from 'es-toolkit';
import { hangs, JOINTED_KINDS, type LayerKind } from '../../../atlas/pose/kinds';
import type { Eye, Limb, Rig } from '../../../atlas/pose/poseSchema';
import { leastBy } from '../../../helpers/lists';
import { centreOfPixel } from '../../../pixels/depths';
import { bottomOf, centreOf, centreXOf, distanceBetween, extentOf } from '../../../pixels/geometry';
import { VISIBLE_ALPHA, type Point } from '../../../pixels/pixels';
import { pixelsIn, regionOf, runsOf, type Run, type Stencil } from '../../../pixels/regions';
import { regionsIn, stencilWhere } from '../../../pixels/stencils';
import { between, meanOf } from '../../../pixels/vectors';
import type { Sight } from '../sight/lookAt';
import type { Sketch } from '../sketch';
import { hangingLimb } from './findHanging';

/** In sketch pixels. */
const LEAST_AREA = 12;

const pointsOf = (runs: readonly Run[], stencil: Stencil): Point[] =>
  pixelsIn(runs, stencil.width).map((pixel) => centreOfPixel(stencil, pixel));

/** Its parts, or if it is one across the middle, its two halves. */
function partsOfPair(stencil: Stencil, middleX: number): Point[][] {
  const regions = sortBy(regionsIn(stencil), [({ area }) => -area]).filter(
    ({ area }, _, all) => area > Math.max(LEAST_AREA, 0.15 * all[0].area),
  );
  const points = regions.flatMap(({ runs }) => pointsOf(runs, stencil));
  if (
    regions.length === 2 &&
    regions.every(({ box }, at) => centreXOf(box) < middleX !== centreXOf(regions[1 - at].box) < middleX)
  )
    return regions.map(({ runs }) => pointsOf(runs, stencil));
  const halves = [points.filter(({ x }) => x < middleX), points.filter(({ x }) => x >= middleX)];
  return halves.every(({ length }) => length > 0.25 * points.length)
    ? halves
    : [points].filter(({ length }) => length > 0);
}

/** It hangs from the end that is nearer to `seat`. Its joints are in the middle of each end, and not on its edge. */
function limbOver(kind: Limb['kind'], points: readonly Point[], seat: Point): Limb {
  const furthestFrom = (from: Point): Point => leastBy(points, (point) => -distanceBetween(point, from));
  const end = furthestFrom(meanOf(points));
  const [near, far] = sortBy([end, furthestFrom(end)], [(point) => distanceBetween(point, seat)]);
  const length = distanceBetween(near, far);
  const round = (point: Point): Point =>
    meanOf(points.filter((each) => distanceBetween(each, point) <= 0.28 * length));
  const midway = points.filter(
    (point) => Math.abs(distanceBetween(point, near) - distanceBetween(point, far)) < 0.1 * length + 1,
  );
  return {
    kind,
    root: round(near),
    tip: between(round(far), far, 0.2),
    ...(kind === 'arm' && midway.length > 0 && { elbow: meanOf(midway) }),
  };
}

function legOver(points: readonly Point[]): Limb {
  const box = extentOf(points);
  const middleAt = (y: number): Point =>
    meanOf(points.filter((point) => Math.abs(point.y - y) <= 0.15 * box.height + 1));
  return { kind: 'leg', root: middleAt(box.y), tip: middleAt(bottomOf(box)) };
}

function eyeOver(points: readonly Point[]): Eye {
  const box = extentOf(points);
  return { ...centreOf(box), radiusX: box.width / 2 + 0.5, radiusY: box.height / 2 + 0.5 };
}

/** `rig` has what was found in the flat picture. Whatever a layer is named as takes the place of that. */
export function withPartsOfLayers(rig: Rig, { pixels, layers = [] }: Sketch, sight: Sight): Rig {
  const has = (kind: LayerKind): boolean => !!rig.layers?.some((layer) => layer.kind === kind);
  const stencilOfKind = (kind: LayerKind, floor = 127): Stencil => {
    const own = range(layers.length).filter((at) => rig.layers?.[at].kind === kind);
    return stencilWhere(pixels, (pixel) => own.some((at) => layers[at].data[4 * pixel + 3] > floor));
  };
  const boxOf = (...kinds: LayerKind[]): ReturnType<typeof extentOf> | undefined =>
    kinds
      .map((kind) => runsOf(stencilOfKind(kind, VISIBLE_ALPHA)))
      .filter(({ length }) => length > 0)
      .map((runs) => regionOf(runs).box)
      .at(0);
  const [skull, mouth] = [boxOf('head'), boxOf('mouth', 'mouthOpen')];
  const radius = skull && Math.max(skull.width, skull.height) / 2;
  const head =
    skull && radius ? { x: centreXOf(skull), y: bottomOf(skull) - radius, radius, hasNeck: true } : rig.head;
  const neck = head ? { x: head.x, y: head.y + head.radius } : { x: pixels.width / 2, y: 0 };
  const trunk = centreOf(boxOf('body') ?? extentOf([neck]));
  const seats: Partial<Record<LayerKind, Point>> = { arm: neck, ear: head, antenna: head };

  const jointed = JOINTED_KINDS.flatMap((kind) =>
    partsOfPair(stencilOfKind(kind), kind === 'tail' ? -1 : kind === 'leg' ? trunk.x : neck.x).map(
      (points) => (kind === 'leg' ? legOver(points) : limbOver(kind, points, seats[kind] ?? trunk)),
    ),
  );
  const allHair = stencilOfKind('hair');
  const hair = [-1, 1].flatMap((side) => {
    const area = runsOf(
      stencilWhere(
        allHair,
        (pixel) => allHair.data[pixel] === 1 && side * (centreOfPixel(allHair, pixel).x - neck.x) > 0,
      ),
    );
    return head && area.some(([y]) => y > neck.y)
      ? hangingLimb('hair', { x: head.x + 0.8 * side * head.radius, y: head.y }, area)
      : [];
  });
  const [skirt, hem] = [runsOf(stencilOfKind('skirt')), boxOf('skirt')];
  const eyeBox = boxOf('eye');
  const eyes =
    eyeBox &&
    partsOfPair(
      stencilOfKind('eye', VISIBLE_ALPHA),
      eyeBox.width > 1.8 * eyeBox.height ? centreXOf(eyeBox) : -1,
    ).map(eyeOver);
  // What the outline seemed to have of a kind is in some layer's own picture.
  const kept = rig.limbs.filter(
    ({ kind }) => !has(kind) && (kind === 'arm' || kind === 'leg' || (hangs({ kind }) && !has('head'))),
  );
  const limbs = [
    ...kept,
    ...jointed,
    ...hair,
    ...(hem && skirt.length > 0 ? [hangingLimb('skirt', { x: centreXOf(hem), y: hem.y }, skirt)] : []),
  ];
  const isUpright = limbs.filter(({ kind }) => kind === 'leg').length === 2 && sight.body !== 'animal';
  return {
    ...rig,
    ...(head && { head }),
    ...(eyes && { eyes }),
    ...(mouth && { mouth: centreOf(mouth) }),
    ...(isUpright && { plan: 'biped' }),
    limbs,
  };
}
