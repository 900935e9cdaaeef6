// Brings a linked file's latest save into its pet.
import { difference, pick, range, zip } from 'es-toolkit';
import { layOut } from '../arrange/layOut';
import { cellsOfDestination, settleRivals, type Group, type Mapping, type Part } from '../arrange/mapping';
import { proposeMapping } from '../arrange/proposeMapping';
import { isSameCut, swapArt, swapsBetween, type Swap } from '../arrange/swapArt';
import { moveToTray, setCells } from '../atlas/edits/cells';
import { changeFrames } from '../atlas/edits/placement';
import { unshelve } from '../atlas/edits/shelf';
import { cellsInRow, ROWS } from '../atlas/grid';
import { frameIdentity, inOrder, type Edit, type Project } from '../atlas/project';
import { borrow, lend, pictureOf } from '../atlas/takes';
import { present } from '../helpers/lists';
import type { Arrival, LooseArt } from '../import/readFiles';
import type { ReadTake } from '../import/take';
import { noteOnUnreadable } from '../import/unreadable';
import { msg, Problem } from '../messages';
import { standingRow } from '../motion/steady/makeSteady';
import { samePixels } from '../pixels/pixels';
import type { Context } from './engine';
import { receive, type Opened } from './open';

/** A file as it was last read, and where its art went. */
export interface Reading {
  readonly arrival: Arrival;
  readonly mapping: Mapping;
}

interface Saved extends Opened {
  readonly reading: Reading;
  /** Those whose pixels have changed. */
  readonly rows: readonly number[];
}

export async function readSaved(
  project: Project,
  last: Reading,
  arrival: Arrival,
  context: Context,
): Promise<Saved> {
  const { mapping, ...opened } = await takeUp(project, last, arrival, context);
  const [before, after] = await Promise.all(
    [project, opened.project].map((each) => context.compositor.renderSheet(each)),
  );
  const hasChanged = (cell: number): boolean => {
    const [old, now] = [before.at(cell), after.at(cell)];
    return old && now ? !samePixels(old.pixels, now.pixels) : !old !== !now;
  };
  return {
    ...opened,
    reading: { arrival, mapping },
    rows: range(ROWS[2]).filter((row) => cellsInRow(row).some(hasChanged)),
  };
}

async function takeUp(
  project: Project,
  last: Reading,
  arrival: Arrival,
  context: Context,
): Promise<Opened & { mapping: Mapping }> {
  if (arrival.kind === 'art' && last.arrival.kind === 'art')
    return takeUpArt(project, last.arrival.takes, last.mapping, arrival, context);
  if (arrival.kind === 'pet' && last.arrival.kind === 'pet')
    return { project: takeUpSheet(last.arrival.project, arrival.project)(project), notes: [], mapping: [] };
  if (arrival.kind === 'manifest') return { ...(await receive(arrival, [], project, context)), mapping: [] };
  throw new Problem(msg('linked.otherKind'));
}

/** A finished sheet's frames are matched cell for cell. */
function takeUpSheet(before: Project, after: Project): Edit {
  const swaps = before.cells.flatMap((frame, cell): Swap[] => {
    const now = after.cells[cell];
    const picture = now && pictureOf(after, now);
    return frame ? [{ from: frame.art, to: picture ? { art: now.art, picture } : undefined }] : [];
  });
  const changed = range(after.cells.length).filter((cell) => !before.cells[cell] !== !after.cells[cell]);
  const drawn = changed.filter((cell) => after.cells[cell]);
  return inOrder(
    swapArt(swaps),
    moveToTray(difference(changed, drawn)),
    borrow(lend(after, present(drawn.map((cell) => after.cells[cell]))), (frames) =>
      setCells(zip(drawn, frames)),
    ),
  );
}

/** Frames that are still there are changed in place. A row that has gained or lost some is laid out again. */
async function takeUpArt(
  project: Project,
  lastTakes: readonly ReadTake[],
  lastMapping: Mapping,
  arrival: LooseArt,
  { compositor }: Context,
): Promise<Opened & { mapping: Mapping }> {
  const swaps = swapsBetween(lastTakes, arrival.takes);
  const swapped = swapArt(swaps)(project);
  const placeOf = ({ take, line }: Part): string => `${take.name} ${line ?? 0}`;
  const formerOf = ({ parts }: Group): Group | undefined =>
    lastMapping.find((old) =>
      old.parts.some((part) => parts.some((each) => placeOf(each) === placeOf(part))),
    );
  const wasAlone = lastMapping.some(({ isByOrder }) => isByOrder);
  const mapping = settleRivals(
    proposeMapping(arrival.takes, wasAlone).map((group) => {
      const former = formerOf(group);
      return former
        ? { ...group, ...pick(former, ['destination', 'keptFor', 'isMirrored']), isChosen: true }
        : group;
    }),
  );
  const isInPlace = (group: Group): boolean =>
    formerOf(group)?.figures.length === group.figures.length &&
    group.figures.every(({ art }) => swaps.some(({ to }) => to?.art === art));
  const fresh = mapping.filter((group) => !isInPlace(group));
  const laid = layOut(swapped, fresh, standingRow(await compositor.renderSheet(swapped)));

  const cells = fresh.flatMap(({ destination }) => cellsOfDestination(destination));
  const edited = present(cells.map((cell) => swapped.cells[cell])).filter(({ madeUp }) => !madeUp);
  const carried = changeFrames(
    cells,
    (frame) => edited.find(({ art }) => isSameCut(art, frame.art)) ?? frame,
  )(laid.project);
  // A take whose every frame is still in its row is no earlier take.
  const shown = present(carried.cells).map(frameIdentity);
  const superseded = difference(carried.shelf, swapped.shelf).filter(({ frames }) =>
    present(frames).every((frame) => shown.includes(frameIdentity(frame))),
  );
  const notes = superseded.length > 0 ? laid.notes.filter(({ key }) => key !== 'note.takeKept') : laid.notes;
  return {
    project: inOrder(...superseded.map(unshelve))(carried),
    notes: [...arrival.unreadable.map(noteOnUnreadable), ...notes],
    mapping,
  };
}
