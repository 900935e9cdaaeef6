// Parts that an artist, or an agent, has pointed at. They overrule what was found.
import { omit, sortBy } from 'es-toolkit';
import { placeBeside } from '../../../atlas/pose/bones';
import type { Rig } from '../../../atlas/pose/poseSchema';
import { leastBy } from '../../../helpers/lists';
import { withNumbersRounded } from '../../../helpers/numbers';
import { depthsOf } from '../../../pixels/depths';
import { distanceBetween } from '../../../pixels/geometry';
import type { Pixels, Point } from '../../../pixels/pixels';
import { visibleStencil } from '../../../pixels/regions';
import { withoutHoles } from '../../../pixels/stencils';
import { meanOf } from '../../../pixels/vectors';
import { lookAt } from '../sight/lookAt';
import type { Sketch } from '../sketch';
import { chooseWaver } from './editRig';
import { armTo, isFree, limbOf } from './findArms';
import { eyeAt, headRound } from './findHead';
import { legTo } from './proposeRig';

/** In the sketch. A kind that is left out stays as it is. */
export interface Pointed {
  readonly eyes?: readonly Point[];
  readonly mouth?: Point | null;
  readonly hands?: readonly Point[];
  readonly feet?: readonly Point[];
}

/** In sketch pixels: a point this near to a part means that part. */
const NEAR = { eye: 8, limb: 14 };
const USUAL_EYE = 8;

function withEyes(rig: Rig, points: readonly Point[], pixels: Pixels): Rig {
  const sight = lookAt(pixels);
  const known = points.map((point) => {
    const seen = sight.found.eye.find((each) => distanceBetween(each, point) < NEAR.eye);
    return (
      rig.eyes.find((eye) => distanceBetween(eye, point) < Math.min(NEAR.eye, eye.radiusX)) ??
      (seen && eyeAt(sight, seen))
    );
  });
  const radius = known.find(Boolean)?.radiusX ?? USUAL_EYE;
  const eyes = sortBy(
    points.map(({ x, y }, at) => known[at] ?? { x, y, radiusX: radius, radiusY: radius }),
    ['x'],
  );
  const { head } = rig;
  if (eyes.length === 0 || (head && distanceBetween(head, meanOf(eyes)) < head.radius))
    return { ...rig, eyes };
  const depths = depthsOf(withoutHoles(visibleStencil(pixels, 127)));
  return { ...rig, eyes, head: { ...headRound(meanOf(eyes), depths), hasNeck: head?.hasNeck ?? true } };
}

/** The one that is freest to rise waves, or of two alike, the first. Any other that is folded or holds something stays as it is drawn. */
function withHands(rig: Rig, points: readonly Point[], pixels: Pixels, keepsOthers: boolean): Rig {
  const [sight, old] = [lookAt(pixels), rig.limbs.filter(({ kind }) => kind === 'arm')];
  // An arm that has a layer is meant by a point anywhere along it.
  const isLayered = !!rig.layers?.some(({ kind }) => kind === 'arm');
  const knownAt = (point: Point): (typeof old)[number] | undefined =>
    sortBy(old, [({ tip }) => distanceBetween(tip, point)]).find(
      (arm) =>
        distanceBetween(arm.tip, point) < NEAR.limb ||
        placeBeside(arm, point).off < (isLayered ? NEAR.limb : keepsOthers ? NEAR.limb / 2 : 0),
    );
  const seen = sortBy(
    points.map((point) => armTo(point, sight, pixels, rig)),
    [(arm) => (knownAt(arm.tip) || isFree(arm) ? 0 : 1 + arm.busy) + (arm.tip.y < arm.root.y ? 0.5 : 0)],
  );
  const arms = seen
    .filter((arm, at) => at === 0 || knownAt(arm.tip) || isFree(arm))
    .map((arm) => knownAt(arm.tip) ?? limbOf(arm, pixels, rig));
  const isReplaced = (limb: (typeof old)[number]): boolean =>
    arms.includes(limb) ||
    (limb.kind === 'arm' &&
      (!keepsOthers || arms.some(({ root }) => distanceBetween(root, limb.root) < NEAR.limb))) ||
    (limb.kind !== 'arm' && !limb.area && arms.some(({ tip }) => distanceBetween(tip, limb.tip) < NEAR.limb));
  const limbs = [...new Set(arms), ...rig.limbs.filter((limb) => !isReplaced(limb))];
  return arms.length > 0 ? chooseWaver({ ...rig, limbs }, 0) : { ...rig, limbs };
}

function withFeet(rig: Rig, points: readonly Point[], pixels: Pixels): Rig {
  const [old, others] = [
    rig.limbs.filter(({ kind }) => kind === 'leg'),
    rig.limbs.filter(({ kind }) => kind !== 'leg'),
  ];
  const legs = points
    .filter((point) =>
      others.every(({ kind, tip }) => kind !== 'arm' || distanceBetween(tip, point) > NEAR.limb),
    )
    .map((point) => {
      const nearest = old.length > 0 && leastBy(old, ({ tip }) => distanceBetween(tip, point));
      const isMeant = nearest && leastBy(points, (each) => distanceBetween(each, nearest.tip)) === point;
      return isMeant && distanceBetween(nearest.tip, point) < NEAR.limb
        ? nearest
        : legTo(point, lookAt(pixels));
    });
  // It is asked for two, and has four.
  const spared =
    rig.plan === 'quadruped' && points.length > 0
      ? old.filter((leg) => legs.every(({ tip }) => distanceBetween(tip, leg.tip) > NEAR.limb))
      : [];
  const stands = points.length === 2 && legs.length === 2 && rig.plan !== 'quadruped';
  return {
    ...rig,
    limbs: [...others, ...legs, ...spared],
    plan: stands ? 'biped' : rig.plan === 'biped' && legs.length === 0 ? 'blob' : rig.plan,
  };
}

/** A job. With `keepsArms`, hands are added to the arms that it has. */
export function pointOut(
  { pixels }: Sketch,
  before: Rig,
  { eyes, mouth, hands, feet }: Pointed,
  keepsArms = false,
): Rig {
  let rig = eyes ? withEyes(before, eyes, pixels) : before;
  if (mouth !== undefined) rig = mouth ? { ...rig, mouth } : omit(rig, ['mouth']);
  if (hands) rig = withHands(rig, hands, pixels, keepsArms);
  if (feet) rig = withFeet(rig, feet, pixels);
  return { ...withNumbersRounded(rig, 1), space: before.space };
}
