// Putting things on the open pet.
import { putOn, type Perch } from '../../../arrange/putOn';
import { inOrder } from '../../../atlas/project';
import { firstDrawnCell, type RenderedCell } from '../../../atlas/renderedCell';
import { cellsIn, WHOLE_PET, type Scope } from '../../../atlas/style/edits';
import { nextLayerId, wearThroughout, type Thing } from '../../../atlas/style/layers';
import { makeRoom } from '../../../atlas/style/room';
import { readThing } from '../../../core/restyle';
import type { InputFile } from '../../../import/file';
import { msg, Problem, t } from '../../../messages';
import type { Point } from '../../../pixels/pixels';
import { openCell } from '../../model/camera';
import { commitWorkedOut, session } from '../../model/document';
import { compositor } from '../../model/engine';
import { runTask, type TaskTools } from '../../model/task';
import { useTools } from '../../model/tools';
import { inspectLayer, showTab } from '../../model/view';
import { drawSvg } from '../../parts/drawSvg';
import type { OwnThing } from './things';

/** About twice the size that a thing is worn at. Each frame scales it, so more would only be slower. */
const SVG_SIDE_PX = 256;

interface Placing {
  readonly perch?: Perch;
  /** Where it was dropped. */
  readonly on?: { readonly cell: number; readonly point: Point };
}

/** It shows in one frame at once, where the artist can place it, and tracking then takes it to the others. */
export async function wearThing(
  thing: Thing,
  scope: Scope,
  { perch = 'crown', on }: Placing = {},
): Promise<void> {
  const worn = await commitWorkedOut(msg('edit.wear', { thing: thing.name }), async (project) => {
    const [bare, id] = [await compositor.renderBare(project), nextLayerId(project)];
    const cell = [on?.cell, ...cellsIn(project, scope), firstDrawnCell(bare)].find(
      (each) => bare[each ?? -1]?.box,
    );
    if (cell === undefined) throw new Problem(msg('wear.noPet', { thing: thing.name }));
    const only =
      scope.of === 'pet' ? [] : [wearThroughout(WHOLE_PET, id, false), wearThroughout(scope, id, true)];
    const edit = inOrder(
      putOn(thing, perch, cell, bare[cell] as RenderedCell, cell === on?.cell ? on.point : undefined),
      ...only,
      makeRoom(bare),
    );
    return { project: edit(project), id, cell };
  });
  if (worn) handleLayer(worn.id, worn.cell);
}

/** Opens a frame with the layer in hand. */
export function handleLayer(id: number, cell: number): void {
  useTools.setState({ tool: 'move', marked: null });
  openCell(cell);
  inspectLayer(id, cell);
  showTab('inspector');
}

async function thingIn(file: InputFile, tools: TaskTools): Promise<Thing> {
  if (!/\.svg$/i.test(file.path)) return readThing(file, tools);
  const png = await tools.jobs.encodePng(await drawSvg(file.blob, file.path, SVG_SIDE_PX));
  return readThing({ path: file.path, blob: new Blob([png]) }, tools);
}

function wearing(read: (tools: TaskTools) => Promise<Thing>, scope: Scope, perch?: Perch): Promise<void> {
  const visit = session.pet?.visit;
  return runTask(msg('task.importing'), msg('notice.importFailed'), async (tools) => {
    const thing = await read(tools);
    if (session.pet?.visit !== visit) throw new Problem(msg('import.petLeft', { file: thing.name }));
    await wearThing(thing, scope, { perch });
  });
}

export const wearFile = (file: InputFile, scope: Scope): Promise<void> =>
  wearing((tools) => thingIn(file, tools), scope);

export function wearOwn(
  { name, address, perch, staysReadable = false }: OwnThing,
  scope: Scope,
): Promise<void> {
  const read = async (tools: TaskTools): Promise<Thing> => {
    const response = await fetch(address).catch(() => null);
    if (!response?.ok) throw new Problem(msg('problem.partMissing'));
    return {
      ...(await thingIn({ path: 'thing.svg', blob: await response.blob() }, tools)),
      name: t(name),
      staysReadable,
    };
  };
  return wearing(read, scope, perch);
}
