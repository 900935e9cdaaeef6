// A rig drawn over its picture, for someone to check.
import { range } from 'es-toolkit';
import { elbowOf } from '../../../atlas/pose/bones';
import { hangs } from '../../../atlas/pose/kinds';
import { fromSketch, toSketch } from '../../../atlas/pose/mesh';
import type { Rig } from '../../../atlas/pose/poseSchema';
import { strokeRuns } from '../../../atlas/touches';
import { parseHex } from '../../../pixels/colour';
import { blendPixel } from '../../../pixels/painting';
import type { Pixels, Point } from '../../../pixels/pixels';
import type { Run } from '../../../pixels/regions';
import { mappedRuns } from '../../../pixels/stencils';
import { colourOfPart, type PartKind } from './editRig';

/** In sketch pixels. */
const [LINE, DOT] = [0.7, 2.6];
const AREA_OPACITY = 0.35;

/** Draws on the rig's source picture, in place. */
export function drawRig(picture: Pixels, { space, head, eyes, mouth, limbs }: Rig): void {
  const paint = (kind: PartKind, runs: readonly Run[], opacity = 1): void => {
    const colour = parseHex(colourOfPart(kind));
    for (const [y, from, to] of runs)
      for (let x = from; x < to; x++) blendPixel(picture, x, y, colour, opacity);
  };
  const line = (kind: PartKind, path: readonly Point[], radius = LINE): void =>
    paint(
      kind,
      strokeRuns(
        path.map((point) => fromSketch(space, point)),
        radius / space.scale,
      ),
    );
  const ring = (kind: PartKind, { x, y }: Point, across: number, down: number): void =>
    line(
      kind,
      range(37).map((step) => ({
        x: x + across * Math.cos((step * Math.PI) / 18),
        y: y + down * Math.sin((step * Math.PI) / 18),
      })),
    );

  for (const limb of limbs) {
    const runs = [...(limb.area ?? []), ...(limb.held ?? [])];
    paint(
      limb.kind,
      mappedRuns(
        runs,
        (point) => fromSketch(space, point),
        (point) => toSketch(space, point),
      ),
      AREA_OPACITY,
    );
    if (hangs(limb)) continue;
    line(limb.kind, [limb.root, elbowOf(limb), limb.tip]);
    line(limb.kind, [limb.tip], DOT);
  }
  if (head) ring('head', head, head.radius, head.radius);
  for (const eye of eyes) ring('eye', eye, eye.radiusX, eye.radiusY);
  if (mouth) line('mouth', [mouth], 0.7 * DOT);
}
