import { difference, isEqual, omit, pick, range, zip } from 'es-toolkit';
import { moveToTray, setCells, setLayout } from '../atlas/edits/cells';
import { cellCount } from '../atlas/grid';
import { inOutfit, OWN_LOOK, wornOf } from '../atlas/outfits/wear';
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

/** A finished sheet's frames are matched cell for cell, as are its outfits' and its extra actions'. */
export function takeUpSheet(before: Project, after: Project): Edit {
  const outfitCells = (pet: Project, id?: string): Project['cells'] =>
    pet.outfits?.find((each) => each.id === id)?.art?.cells ?? [];
  const sheets = [
    [before.cells, after.cells],
    ...(before.outfits ?? []).map(({ id }) => [outfitCells(before, id), outfitCells(after, id)]),
  ];
  const swaps = sheets.flatMap(([old, fresh]) =>
    old.flatMap((frame, cell): Swap[] => {
      const now = fresh[cell];
      const picture = now && pictureOf(after, now);
      return frame ? [{ from: frame, to: picture ? { art: now.art, picture } : undefined }] : [];
    }),
  );
  const changed = range(cellCount(2)).filter((cell) => !before.cells[cell] !== !after.cells[cell]);
  const drawn = changed.filter((cell) => after.cells[cell]);
  const manifest: Edit = (project) => ({
    ...project,
    details: withChanges(project.details, before.details, after.details),
    tracks: withChanges(project.tracks, before.tracks, after.tracks),
    otherFields: withChanges(project.otherFields, before.otherFields, after.otherFields),
  });
  const takeUp = inOrder(
    after.layout === before.layout ? inOrder() : setLayout(after.layout),
    manifest,
    swapArt(swaps),
    moveToTray(difference(changed, drawn)),
    borrow(lend(after, present(drawn.map((cell) => after.cells[cell]))), (frames) =>
      setCells(zip(drawn, frames)),
    ),
  );
  return (project) => inOrder(inOutfit(OWN_LOOK), takeUp, inOutfit(wornOf(project)))(project);
}
