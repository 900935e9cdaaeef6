// Gets a frame ready to be posed.
import { LRUCache } from 'lru-cache';
import type { Compositor } from '../atlas/compositor';
import type { Rig } from '../atlas/pose/poseSchema';
import { drawingKey, frameKey, keyOf, unposed, type Frame, type Project } from '../atlas/project';
import type { Remote } from '../helpers/remote';
import type { RiggedDrawing } from '../motion/puppet/act/fitInCell';
import type { performActions } from '../motion/puppet/act/perform';
import type { pointOut } from '../motion/puppet/rig/pointOut';
import type { proposeRig } from '../motion/puppet/rig/proposeRig';
import type { Sketch, sketchOf } from '../motion/puppet/sketch';

export interface PuppetTools {
  readonly compositor: Compositor;
  readonly jobs: Remote<{
    sketchOf: typeof sketchOf;
    proposeRig: typeof proposeRig;
    pointOut: typeof pointOut;
    performActions: typeof performActions;
  }>;
}

/** Checks tries out "make up the missing rows" after every edit, on what is nearly always the same drawing. */
const sketches = new LRUCache<string, Sketch>({ max: 24 });
const proposals = new WeakMap<Sketch, Rig>();

/** The rig that the pet has for this frame's drawing, if any. Posed frames carry it through a new cut, or a new save of the file. */
export function rigOfDrawing({ puppet, cells }: Project, frame: Frame): Rig | undefined {
  const key = drawingKey(frame);
  return puppet?.drawing === key
    ? puppet.rig
    : cells.find((each) => each?.pose && drawingKey(each) === key)?.pose?.rig;
}

/** The frame as it was drawn, with `known` for its rig, or else one that is proposed for it from `layers`. */
export async function riggedDrawingOf(
  posed: Frame,
  known: Rig | undefined,
  { compositor, jobs }: PuppetTools,
  layers = known ? known.layers : posed.art.parts,
): Promise<RiggedDrawing> {
  const frame = unposed(posed);
  const keyFor = (space: Rig['space'] | undefined): string => frameKey(frame) + keyOf({ space, layers });
  const sketch =
    sketches.get(keyFor(known?.space)) ??
    (await jobs.sketchOf(
      await compositor.arts.pixelsOf(frame),
      frame,
      known?.space,
      await compositor.sprites.layersOf({ layers }),
    ));
  for (const space of [known?.space, sketch.space]) sketches.set(keyFor(space), sketch);
  const rig = known ?? proposals.get(sketch) ?? (await jobs.proposeRig(sketch, layers));
  if (!known) proposals.set(sketch, rig);
  return { sketch, rig, frame };
}
