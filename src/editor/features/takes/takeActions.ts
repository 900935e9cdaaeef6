import { clearRow, discardTake, keyOfTake, takesOfRow, type RowTake } from '../../../atlas/edits/shelf';
import type { KeptTake, Project } from '../../../atlas/project';
import { msg } from '../../../messages';
import { commitWorkedOut } from '../../model/document';
import { engine } from '../../model/engine';
import { inspectRow } from '../../model/view';

const placeKept: typeof import('../../../arrange/placeKept').placeKept = async (...given) =>
  (await import('../../../arrange/placeKept')).placeKept(...given);

/** Shows a kept take in a row. */
export async function pickTake(take: KeptTake, row: number): Promise<void> {
  const isStillKept = ({ shelf }: Project): boolean =>
    shelf.some((kept) => keyOfTake(kept) === keyOfTake(take));
  await commitWorkedOut(msg('takes.use'), async (project) =>
    isStillKept(project) ? placeKept(project, take, row, engine.context()) : { project },
  );
  inspectRow(row);
}

/** When the take that is showing goes, the latest of the others takes its place. */
export async function deleteTake({ take, isShown }: RowTake, row: number): Promise<void> {
  await commitWorkedOut(msg('takes.delete'), async (project) => {
    const heir = isShown ? takesOfRow(project, row).findLast((each) => !each.isShown)?.take : undefined;
    const replaced = heir ? (await placeKept(project, heir, row, engine.context())).project : project;
    return { project: discardTake(take)(isShown && !heir ? clearRow(row)(project) : replaced) };
  });
}
