import { uniq } from 'es-toolkit';
import { actionOfRow, rowOfAction } from '../../atlas/actions';
import { isMirrorRow, takesOfRow, type RowTake } from '../../atlas/edits/shelf';
import { isExtraRow } from '../../atlas/grid';
import type { KeptTake, Project } from '../../atlas/project';
import { rowName, rowsOf } from '../../atlas/rows';
import { isFrom, takeOf, type PictureRef } from '../../atlas/takes';
import { present } from '../../helpers/lists';
import { baseName } from '../../helpers/paths';
import { msg, t, type Message } from '../../messages';

/** The files that a take's frames come from. */
export function filesOfTake(project: Project, { frames }: KeptTake): string {
  const ids = uniq(present(frames).map(({ take }) => take));
  return ids.map((id) => baseName(takeOf(project, id)?.name ?? '')).join(' + ');
}

/** What to call one of a row's takes. Generators' file names do not tell them apart, so they are numbered. */
export function nameOfTake(project: Project, { take, isShown }: RowTake, position: number): Message {
  if (isShown && isMirrorRow(project, take.row)) return msg('takes.mirror');
  if (take.row === 0 && take.frames[0] && take.frames[0].take === project.kit?.base) return msg('takes.base');
  return present(take.frames).some(({ madeUp }) => madeUp)
    ? msg('takes.madeUp')
    : msg('takes.numbered', { number: position + 1 });
}

/** Where a picture's frames are now, and a number that sorts pictures by that. */
export function placeOfPicture(project: Project, ref: PictureRef): { name: Message; order: number } {
  const uses = rowsOf({ ...project, layout: 2 }).flatMap((row) => {
    const takes = takesOfRow(project, row);
    const position = takes.findIndex(({ take }) =>
      present(take.frames).some((frame) => isFrom(frame, ref) && !frame.madeUp),
    );
    const isMirror = isMirrorRow(project, row) && takes[position]?.isShown;
    return position < 0 || isMirror ? [] : [{ row, position, isOnly: takes.length === 1 }];
  });
  if (uses.length === 0) return { name: msg('tray.title'), order: Infinity };
  const [{ row, position, isOnly }] = uses;
  const name =
    uses.length > 1
      ? msg('takes.inRows', { count: uses.length })
      : isOnly
        ? rowName(project, row)
        : msg('takes.ofRow', { row: rowName(project, row), number: position + 1 });
  return { name, order: row };
}

/** For a row that is a mirror image, the run that it follows. */
export const originalOf = (row: number): Message =>
  msg(`action.${row === rowOfAction('running-left') ? 'running-right' : 'running-left'}`);

/** When hosts play a row. */
export const triggerOf = (row: number): string =>
  t(`trigger.${actionOfRow(row) ?? (isExtraRow(row) ? 'extra' : 'looks')}`);
