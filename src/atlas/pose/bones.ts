// A limb's line, from its root through its elbow to its tip.
import { clamp } from 'es-toolkit';
import { distanceBetween } from '../../pixels/geometry';
import type { Point } from '../../pixels/pixels';
import { between, dotOf, minus } from '../../pixels/vectors';
import type { Limb } from './poseSchema';

export type Bone = Pick<Limb, 'root' | 'elbow' | 'tip'>;

/** How far along a limb its elbow counts as being. */
const AT_ELBOW = 0.45;

export const elbowOf = ({ root, elbow, tip }: Bone): Point => elbow ?? between(root, tip, AT_ELBOW);

export const lengthOfBone = (bone: Bone): number =>
  distanceBetween(bone.root, elbowOf(bone)) + distanceBetween(elbowOf(bone), bone.tip);

/** `along` is 0 at the root and 1 at the tip. */
export const pointAlong = (bone: Bone, along: number): Point =>
  along < AT_ELBOW
    ? between(bone.root, elbowOf(bone), along / AT_ELBOW)
    : between(elbowOf(bone), bone.tip, (along - AT_ELBOW) / (1 - AT_ELBOW));

/** Where on the line a point is nearest to, and how far off it is. */
export function placeBeside(bone: Bone, point: Point): { along: number; off: number } {
  const nearestOn = (start: number, end: number): { along: number; off: number } => {
    const [from, to] = [pointAlong(bone, start), pointAlong(bone, end)];
    const axis = minus(to, from);
    const share = clamp(dotOf(minus(point, from), axis) / (dotOf(axis, axis) || 1), 0, 1);
    return { along: start + share * (end - start), off: distanceBetween(point, between(from, to, share)) };
  };
  const [upper, lower] = [nearestOn(0, AT_ELBOW), nearestOn(AT_ELBOW, 1)];
  return upper.off < lower.off ? upper : lower;
}
