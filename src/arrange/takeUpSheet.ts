import { difference, isEqual, omit, pick, range, zip } from 'es-toolkit';
import { moveToTray, setCells, setLayout } from '../atlas/edits/cells';
import { inOrder, type Edit, type Project } from '../atlas/project';
import { borrow, lend, pictureOf } from '../atlas/takes';
import { present } from '../helpers/lists';
import { swapArt, type Swap } from './swapArt';

/** `own`, with each field that the save changed. */
function withChanges<Fields extends object>(own: Fields, before: Fields, after: Fields): Fields {
  const changed = (Object.keys({ ...before, ...after }) as (keyof Fields)[]).filter(
    (key) => !isEqual(before[key], after[key]),
  );
  return { ...omit(own, changed), ...pick(after, changed) };
}

/** A finished sheet's frames are matched cell for cell. */
export function takeUpSheet(before: Project, after: Project): Edit {
  const swaps = before.cells.flatMap((frame, cell): Swap[] => {
    const now = after.cells[cell];
    const picture = now && pictureOf(after, now);
    return frame ? [{ from: frame, to: picture ? { art: now.art, picture } : undefined }] : [];
  });
  const changed = range(after.cells.length).filter((cell) => !before.cells[cell] !== !after.cells[cell]);
  const drawn = changed.filter((cell) => after.cells[cell]);
  const manifest: Edit = (project) => ({
    ...project,
    details: withChanges(project.details, before.details, after.details),
    tracks: withChanges(project.tracks, before.tracks, after.tracks),
    otherFields: withChanges(project.otherFields, before.otherFields, after.otherFields),
    ...(after.attachments && { attachments: after.attachments }),
  });
  return inOrder(
    after.layout === before.layout ? inOrder() : setLayout(after.layout),
    manifest,
    swapArt(swaps),
    moveToTray(difference(changed, drawn)),
    borrow(lend(after, present(drawn.map((cell) => after.cells[cell]))), (frames) =>
      setCells(zip(drawn, frames)),
    ),
  );
}
