import type { Perch } from '../../../arrange/putOn';
import { inOrder } from '../../../atlas/project';
import type { RenderedCell } from '../../../atlas/renderedCell';
import { addSideView, turnedCellOf } from '../../../atlas/style/dressing';
import type { Scope } from '../../../atlas/style/edits';
import { nextLayerId, type Thing } from '../../../atlas/style/layers';
import { makeRoom } from '../../../atlas/style/room';
import { readThing } from '../../../core/restyle';
import type { InputFile } from '../../../import/file';
import { msg, Problem, t } from '../../../messages';
import type { Editor } from '../../model/editor';
import type { TaskTools } from '../../model/task';
import { handleLayer, wearThing } from '../../model/verbs/wearing';
import { drawSvg } from '../../page/drawSvg';
import type { OwnThing } from './things';

/** About twice the size that a thing is worn at. Each frame scales it, so more would only be slower. */
const SVG_SIDE_PX = 256;

async function thingIn(file: InputFile, tools: TaskTools): Promise<Thing> {
  if (!/\.svg$/i.test(file.path)) return readThing(file, tools);
  const png = await tools.jobs.encodePng(await drawSvg(file.blob, file.path, SVG_SIDE_PX));
  return readThing({ path: file.path, blob: new Blob([png]) }, tools);
}

function wearing(
  editor: Editor,
  read: (tools: TaskTools) => Promise<Thing>,
  scope: Scope,
  perch?: Perch,
): Promise<void> {
  const visit = editor.session.pet?.visit;
  return editor.tasks.run(msg('task.importing'), msg('notice.importFailed'), async (tools) => {
    const thing = await read(tools);
    if (editor.session.pet?.visit !== visit) throw new Problem(msg('import.petLeft', { file: thing.name }));
    await wearThing(editor, thing, scope, { perch });
  });
}

export const wearFile = (editor: Editor, file: InputFile, scope: Scope): Promise<void> =>
  wearing(editor, (tools) => thingIn(file, tools), scope);

export function wearOwn(
  editor: Editor,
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
  return wearing(editor, read, scope, perch);
}

/** It takes the place of the layer `id` where the pet runs, and is then in hand there. */
export function wearAsSideView(editor: Editor, file: InputFile, id: number): Promise<void> {
  const visit = editor.session.pet?.visit;
  return editor.tasks.run(msg('task.importing'), msg('notice.importFailed'), async (tools) => {
    const thing = await thingIn(file, tools);
    if (editor.session.pet?.visit !== visit) throw new Problem(msg('import.petLeft', { file: thing.name }));
    const worn = await editor.commitWorkedOut(msg('edit.wear', { thing: thing.name }), async (project) => {
      const [bare, cell] = [await editor.compositor.renderBare(project), turnedCellOf(project, id) ?? 0];
      const edit = inOrder(addSideView(id, thing, cell, bare[cell] as RenderedCell), makeRoom(bare));
      return { project: edit(project), sideId: nextLayerId(project), cell };
    });
    if (worn) handleLayer(editor, worn.sideId, worn.cell);
  });
}
