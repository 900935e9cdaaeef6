// A job: a drawing, its rig and an action, to frames that fit their cells.
import { memoize, range } from 'es-toolkit';
import { isOnItsFeet } from '../../../atlas/actions';
import { greatest } from '../../../helpers/numbers';
import type { Rect } from '../../../pixels/pixels';
import type { Performed } from '../openCells';
import { onRing } from '../outlines';
import { poserOf } from '../solve/poser';
import { beatBetween, strengthened, type Beat, type Variant } from './beat';
import { fitterFor, type Acted, type RiggedDrawing } from './fitInCell';
import { MOTIONS, type VariantName } from './motions';
import { stanceOf, suits, withFollowThrough } from './stances';

export interface Move {
  readonly strength: number;
  /** Left out, or not known, it is the one that suits the pet. */
  readonly variant?: string;
}

/** What to play. */
export interface Role extends Move {
  readonly name: Performed;
  /** Where the pet may go, before it is fitted. */
  readonly stage: Rect;
  /** Which of its frames, if not all. */
  readonly only?: readonly number[];
  /** The frame that the drawing shows already. The others are played as steps from there. */
  readonly from?: number;
}

export interface Rendition {
  readonly frames: readonly Acted[];
  readonly variant: VariantName;
  /** Those that suit the pet. */
  readonly variants: readonly VariantName[];
}

/** ChatGPT's checks want 8, once the pet is fitted. */
const LEAST_JUMP_PX = 14;

/** The runs come out facing the way that the drawing does. */
export function performActions(drawing: RiggedDrawing, roles: readonly Role[]): Rendition[] {
  const poser = poserOf(drawing.sketch, drawing.rig);
  const { anatomy } = poser;
  const fitterOn = memoize((stage: Rect) => fitterFor(drawing, poser, stage));
  return roles.map(({ name, strength, variant: wanted, only, from, stage }) => {
    const suiting = (Object.entries(MOTIONS[name]) as [VariantName, Variant][]).filter(([, each]) =>
      suits(each, anatomy),
    );
    // What floats may still step if it has legs, but only when asked to.
    const usual = suiting.filter(([, { needs }]) => needs !== 'legs' || drawing.rig.plan !== 'floating');
    const [variant, { beats }] = suiting.find(([each]) => each === wanted) ?? usual[0];
    // A look is to the screen's right, whichever way the pet faces.
    const beatAt = (at: number): Beat =>
      name === 'looks' && drawing.rig.facing === 'left' ? onRing(beats, -at) : beats[at];
    const played = (only ?? range(beats.length)).map((at) =>
      from === undefined ? beatAt(at) : beatBetween(beatAt(from), beatAt(at)),
    );
    // Idle, sleep and the looks are slow, and shown in turn with the drawing itself.
    const isBrisk = !['looks', 'idle', 'sleep'].includes(name);
    const stances = played.map((beat) => stanceOf(strengthened(beat, strength), anatomy));
    const peak = greatest(played.map(({ lift = 0 }) => lift));
    const row = (isBrisk ? withFollowThrough(stances, anatomy) : stances).map((stance, at) => ({
      stance,
      leastLift: name === 'jumping' ? (LEAST_JUMP_PX * (played[at].lift ?? 0)) / peak : 0,
    }));
    const frames = fitterOn(stage)(row, !isBrisk ? 'never' : isOnItsFeet(name) ? 'together' : 'freely');
    return { variant, variants: suiting.map(([each]) => each), frames };
  });
}
