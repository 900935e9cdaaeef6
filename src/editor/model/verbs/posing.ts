// The Pose tool: the opened frame as a puppet. The solver is fetched when the tool is first used.
import { range } from 'es-toolkit';
import { riggedDrawingOf, rigOfDrawing } from '../../../arrange/rigging';
import { setCells } from '../../../atlas/edits/cells';
import { toCellPoint } from '../../../atlas/frameSpace';
import { rowOf } from '../../../atlas/grid';
import { fromSketch } from '../../../atlas/pose/mesh';
import type { Rig } from '../../../atlas/pose/poseSchema';
import { drawingKey, inOrder, keyOf, type Frame, type Project } from '../../../atlas/project';
import { greatest, smallest } from '../../../helpers/numbers';
import { perObject } from '../../../helpers/perObject';
import { msg } from '../../../messages';
import type { Handle, HandPoser } from '../../../motion/puppet/act/byHand';
import type { RiggedDrawing } from '../../../motion/puppet/act/fitInCell';
import { adoptRig, eased, frameBetween, setPose } from '../../../motion/puppet/poseEdits';
import type { Point } from '../../../pixels/pixels';
import type { Editor } from '../editor';
import { Store } from '../store';

interface Posing {
  readonly cell: number;
  readonly frame: Frame;
  readonly drawing: RiggedDrawing;
  readonly poser: HandPoser;
}

interface Ready extends Pick<Posing, 'drawing' | 'poser'> {
  /** Its rig is what is found in the drawing, for frames that have none. */
  readonly isProposed: boolean;
}

type Readiness = Readonly<{ ready: Ready | null }>;

export const posingOf = perObject<Editor, Store<Readiness>>(() => new Store<Readiness>({ ready: null }));

const poserFor = async (drawing: RiggedDrawing): Promise<HandPoser> =>
  (await import('../../../motion/puppet/act/byHand')).handPoserOf(drawing);

const rigFor = (project: Project, frame: Frame): Rig | undefined =>
  frame.pose?.rig ?? rigOfDrawing(project, frame);

/** One poser serves a drawing in any pose, wherever it is placed. */
function readyFor(editor: Editor, project: Project, frame: Frame): Ready | null {
  const [{ ready }, known] = [posingOf(editor).state, rigFor(project, frame)];
  const fits =
    ready &&
    keyOf(ready.drawing.frame.art) === keyOf(frame.art) &&
    (known ? keyOf(known) === keyOf(ready.drawing.rig) : ready.isProposed);
  return fits ? ready : null;
}

export async function getReadyToPose(
  editor: Editor,
  project: Project,
  frame: Frame,
  signal: AbortSignal,
): Promise<void> {
  if (readyFor(editor, project, frame)) return;
  const known = rigFor(project, frame);
  const drawing = await riggedDrawingOf(frame, known, editor.engine.context());
  const poser = await poserFor(drawing);
  if (!signal.aborted) posingOf(editor).set({ ready: { drawing, poser, isProposed: !known } });
}

/** Null until the opened frame is ready. */
export function posingNow(editor: Editor): Posing | null {
  const [project, { openedCell: cell }] = [editor.project, editor.camera.state];
  const frame = project.cells[cell ?? -1];
  const ready = frame && readyFor(editor, project, frame);
  return ready && cell !== null ? { ...ready, cell, frame } : null;
}

/** Where each pin is in the cell. */
export const pinsOf = ({ poser, drawing }: Posing, frame: Frame): [Handle, Point][] =>
  poser.handles.map(([handle, point]) => [handle, toCellPoint(frame, fromSketch(drawing.rig.space, point))]);

export async function rerig(editor: Editor, { cell, frame, drawing }: Posing, rig: Rig): Promise<void> {
  const pose = (await poserFor({ ...drawing, rig })).carriedOver(frame.pose);
  if (editor.project.cells[cell] === frame)
    editor.commit(msg('rig.title'), inOrder(setPose(cell, pose), adoptRig(frame, rig)));
}

/** The first and the last of the selected frames, if they are poses of one drawing in one row, with room between them. */
export function keyFramesOf({ project, view }: Editor): [first: number, last: number] | undefined {
  const [first, last] = [smallest(view.frames), greatest(view.frames)];
  const [from, to] = [project.cells[first], project.cells[last]];
  const areKeys =
    from &&
    to &&
    last - first > 1 &&
    rowOf(first) === rowOf(last) &&
    (from.pose ?? to.pose) &&
    drawingKey(from) === drawingKey(to) &&
    from.placement.flipped === to.placement.flipped;
  return areKeys ? [first, last] : undefined;
}

export async function makeFramesBetween(
  editor: Editor,
  [first, last]: readonly [number, number],
): Promise<void> {
  await editor.commitWorkedOut(msg('pose.between'), async (project) => {
    const [from, to] = [project.cells[first], project.cells[last]];
    if (!from || !to) return { project };
    const poser = await poserFor(
      await riggedDrawingOf(from, (from.pose ?? to.pose)?.rig, editor.engine.context()),
    );
    const between = range(first + 1, last).map((cell) => {
      const share = eased((cell - first) / (last - first));
      return [cell, frameBetween(from, to, share, poser.between(from.pose, to.pose, share))] as const;
    });
    return { project: setCells(between)(project) };
  });
}
