import { clearRow, discardTake, keyOfTake, takesOfRow, type RowTake } from '../../../atlas/edits/shelf';
import type { KeptTake, Project } from '../../../atlas/project';
import { msg } from '../../../messages';
import type { Editor } from '../editor';

const placeKept: typeof import('../../../arrange/placeKept').placeKept = async (...given) =>
  (await import('../../../arrange/placeKept')).placeKept(...given);

/** Shows a kept take in a row. */
export async function pickTake(editor: Editor, take: KeptTake, row: number): Promise<void> {
  const isStillKept = ({ shelf }: Project): boolean =>
    shelf.some((kept) => keyOfTake(kept) === keyOfTake(take));
  await editor.commitWorkedOut(msg('takes.use'), async (project) =>
    isStillKept(project) ? placeKept(project, take, row, editor.engine.context()) : { project },
  );
  editor.view.inspectRow(row);
}

/** When the take that is showing goes, the latest of the others takes its place. */
export async function deleteTake(editor: Editor, { take, isShown }: RowTake, row: number): Promise<void> {
  await editor.commitWorkedOut(msg('takes.delete'), async (project) => {
    const heir = isShown ? takesOfRow(project, row).findLast((each) => !each.isShown)?.take : undefined;
    const replaced = heir ? (await placeKept(project, heir, row, editor.engine.context())).project : project;
    return { project: discardTake(take)(isShown && !heir ? clearRow(row)(project) : replaced) };
  });
}
