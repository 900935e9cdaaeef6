// The artist's changes to a rig's layers.
import { isEqual, pick } from 'es-toolkit';
import type { Sprite } from '../atlas/drawing';
import { isExpression, type Expression, type LayerKind } from '../atlas/pose/kinds';
import { fromSketch } from '../atlas/pose/mesh';
import type { PartLayer, Rig } from '../atlas/pose/poseSchema';
import { withField } from '../helpers/withField';
import type { RiggedDrawing } from '../motion/puppet/act/fitInCell';
import { centreOf, extentOf, inset, intersection, rectAround, cornersOf, shifted } from '../pixels/geometry';
import { crop, wholeOf, type Rect } from '../pixels/pixels';
import { resampleNearest, resampleSmooth } from '../pixels/resample';
import { riggedDrawingOf, type PuppetTools } from './rigging';

export const withLayers = (rig: Rig, layers: readonly PartLayer[]): Rig => withField(rig, 'layers', layers);

/** The parts of the layer's old kind and of its new one are found afresh. */
export async function withLayerAs(
  { frame, rig }: RiggedDrawing,
  at: number,
  kind: LayerKind,
  tools: PuppetTools,
): Promise<Rig> {
  const before = rig.layers ?? [];
  const [layers, changed] = [before.with(at, { ...before[at], kind }), [before[at].kind, kind]];
  if (isExpression(kind)) return { ...rig, layers };
  const fresh = (await riggedDrawingOf(frame, undefined, tools, layers)).rig;
  if (!isEqual(fresh.space, rig.space)) return fresh;
  return {
    ...rig,
    ...(changed.includes('eye') && pick(fresh, ['eyes'])),
    ...(changed.includes('mouth') && pick(fresh, ['mouth'])),
    ...(changed.includes('head') && pick(fresh, ['head'])),
    layers,
    limbs: [
      ...rig.limbs.filter((limb) => !changed.includes(limb.kind)),
      ...fresh.limbs.filter((limb) => changed.includes(limb.kind)),
    ],
  };
}

/** In sketch pixels. */
const USUAL_MOUTH = 9;

/** In the source. Undefined if the rig lacks the part. */
function areaOfFeature({ eyes, mouth, space }: Rig, kind: Expression): Rect | undefined {
  const radius = eyes.length > 1 ? 0.22 * Math.abs(eyes[1].x - eyes[0].x) : USUAL_MOUTH;
  const discs = kind.startsWith('eyes')
    ? eyes
    : mouth
      ? [{ ...mouth, radiusX: radius, radiusY: radius }]
      : [];
  const corners = discs.flatMap(({ x, y, radiusX, radiusY }) =>
    [-1, 1].map((way) => ({ x: x + way * radiusX, y: y + way * radiusY })),
  );
  return corners.length > 0 ? extentOf(corners.map((corner) => fromSketch(space, corner))) : undefined;
}

/** A drawing of the pet's own size is taken where it lies, and only round the part. Any other is fitted over the part. */
export function onTheFace(
  { pixels, offset }: Sprite,
  isInPlace: boolean,
  kind: Expression,
  { rig, sketch }: RiggedDrawing,
): Sprite | undefined {
  const area = areaOfFeature(rig, kind);
  if (!area) return undefined;
  if (isInPlace) {
    const own = intersection(rectAround(cornersOf(inset(area, -0.2 * area.height))), {
      ...wholeOf(pixels),
      ...offset,
    });
    return own ? { pixels: crop(pixels, shifted(own, -offset.x, -offset.y)), offset: own } : undefined;
  }
  const [scale, middle] = [area.width / pixels.width, centreOf(area)];
  const size = { width: Math.ceil(area.width), height: Math.ceil(scale * pixels.height) };
  return {
    pixels: (sketch.block ? resampleNearest : resampleSmooth)(pixels, { ...size, x: 0, y: 0, scale }),
    offset: { x: Math.round(area.x), y: Math.round(middle.y - size.height / 2) },
  };
}
