// Putting things on the open pet.
import { putOn, type Perch } from '../../../arrange/putOn';
import { inOrder } from '../../../atlas/project';
import { firstDrawnCell, type RenderedCell } from '../../../atlas/renderedCell';
import { cellsIn, WHOLE_PET, type Scope } from '../../../atlas/style/edits';
import { nextLayerId, wearThroughout, type Thing } from '../../../atlas/style/layers';
import { makeRoom } from '../../../atlas/style/room';
import { msg, Problem } from '../../../messages';
import type { Point } from '../../../pixels/pixels';
import type { Editor } from '../editor';

interface Placing {
  readonly perch?: Perch;
  /** Where it was dropped. */
  readonly on?: { readonly cell: number; readonly point: Point };
}

/** It shows in one frame at once, where the artist can place it, and tracking then takes it to the others. */
export async function wearThing(
  editor: Editor,
  thing: Thing,
  scope: Scope,
  { perch = 'crown', on }: Placing = {},
): Promise<void> {
  const worn = await editor.commitWorkedOut(msg('edit.wear', { thing: thing.name }), async (project) => {
    const [bare, id] = [await editor.compositor.renderBare(project), nextLayerId(project)];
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
  if (worn) handleLayer(editor, worn.id, worn.cell);
}

/** Opens a frame with the layer in hand. */
export function handleLayer(editor: Editor, id: number, cell: number): void {
  editor.tools.set({ tool: 'move', marked: null });
  editor.camera.openCell(cell);
  editor.view.inspectLayer(id, cell);
  editor.view.showTab('inspector');
}
