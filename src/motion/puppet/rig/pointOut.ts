// Parts that an artist, or an agent, has pointed at. They overrule what was found.
import { minBy, omit, pick, sortBy, uniqWith } from 'es-toolkit';
import { placeBeside } from '../../../atlas/pose/bones';
import type { Limb, Rig } from '../../../atlas/pose/poseSchema';
import { leastBy, present } from '../../../helpers/lists';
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
import { armTo, isFree, isPlainlyArm, limbOf } from './findArms';
import { chinUnder, eyeAt, faceRound, headRound } from './findHead';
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
const [USUAL_EYE, MOST_EYE_RATIO] = [8, 1.6];

function withEyes(rig: Rig, given: readonly Point[], pixels: Pixels): Rig {
  const [sight, points] = [lookAt(pixels), uniqWith(given, (a, b) => distanceBetween(a, b) < NEAR.eye / 2)];
  const known = points.map((point) => {
    const seen = sight.found.eye.find((each) => distanceBetween(each, point) < NEAR.eye);
    return (
      rig.eyes.find((eye) => distanceBetween(eye, point) < Math.min(NEAR.eye, eye.radiusX)) ??
      (seen && eyeAt(sight, seen))
    );
  });
  // What was only just seen may be of any size, so a pair is kept alike, and apart.
  const least = minBy(present(known), ({ radiusX }) => radiusX)?.radiusX ?? USUAL_EYE;
  const most = Math.min(
    MOST_EYE_RATIO * least,
    points.length > 1 ? distanceBetween(points[0], points[1]) / 2 : Infinity,
  );
  const radius = Math.min(least, most);
  const eyes = sortBy(
    points.map((point, at) =>
      known[at] && known[at].radiusX <= most
        ? known[at]
        : { ...pick(known[at] ?? point, ['x', 'y']), radiusX: radius, radiusY: radius },
    ),
    ['x'],
  );
  const { head } = rig;
  const isPlaced = rig.eyes.length > 1 && head && distanceBetween(head, meanOf(eyes)) < head.radius;
  if (eyes.length === 0 || isPlaced) return { ...rig, eyes };
  const depths = depthsOf(withoutHoles(visibleStencil(pixels, 127)));
  const chin = chinUnder(eyes, sight);
  const hasNeck = head?.hasNeck ?? true;
  return {
    ...rig,
    eyes,
    head: { ...(hasNeck ? headRound(meanOf(eyes), depths, chin) : faceRound(eyes)), hasNeck },
  };
}

/** The one that is freest to rise waves, or of two alike, the first. Any other that is folded or holds something stays as it is drawn. */
function withHands(rig: Rig, points: readonly Point[], pixels: Pixels, keepsOthers: boolean): Rig {
  const [sight, old] = [lookAt(pixels), rig.limbs.filter(({ kind }) => kind === 'arm')];
  // An arm that has a layer is meant by a point anywhere along it.
  const isLayered = !!rig.layers?.some(({ kind }) => kind === 'arm');
  // One that is there only for an earlier click gives way to this one.
  const stays = (arm: Limb): boolean =>
    keepsOthers && (!arm.waves || !arm.area || isPlainlyArm(sight.armAt(arm.tip)));
  const knownAt = (point: Point): Limb | undefined =>
    sortBy(old, [({ tip }) => distanceBetween(tip, point)]).find(
      (arm) =>
        distanceBetween(arm.tip, point) < NEAR.limb ||
        placeBeside(arm, point).off < (isLayered ? NEAR.limb : stays(arm) ? NEAR.limb / 2 : 0),
    );
  const seen = sortBy(
    points.map((point) => armTo(point, sight, pixels, rig)),
    [(arm) => (knownAt(arm.tip) || isFree(arm) ? 0 : 1 + arm.busy) + (arm.tip.y < arm.root.y ? 0.5 : 0)],
  );
  const arms = seen
    .filter((arm, at) => at === 0 || knownAt(arm.tip) || isFree(arm))
    .map((arm) => knownAt(arm.tip) ?? limbOf(arm, pixels, rig));
  const isReplaced = (limb: Limb): boolean =>
    arms.includes(limb) ||
    (limb.kind === 'arm' &&
      (!stays(limb) || arms.some(({ root }) => distanceBetween(root, limb.root) < NEAR.limb))) ||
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
