import { difference, isEqual, pick } from 'es-toolkit';
import { changeFrames } from '../atlas/edits/placement';
import { clearRow, unshelve } from '../atlas/edits/shelf';
import { frameIdentity, inOrder, type Project } from '../atlas/project';
import { present } from '../helpers/lists';
import type { LooseArt } from '../import/arrival';
import type { ReadTake } from '../import/take';
import { noteOnUnreadable } from '../import/unreadable';
import { madeUpAgain } from './animate';
import { keepWhole } from './keepWhole';
import { layOut, timeAsDrawn, type LaidOut, type LayingTools } from './layOut';
import { cellsOfDestination, rowIn, settleRivals, type Group, type Mapping, type Part } from './mapping';
import { proposeMapping } from './proposeMapping';
import type { PuppetTools } from './rigging';
import { isSameCut, swapArt, swapsBetween } from './swapArt';

/** Frames that are still there are changed in place. A row that has gained or lost some is laid out again. */
export async function takeUpArt(
  project: Project,
  lastTakes: readonly ReadTake[],
  lastMapping: Mapping,
  arrival: LooseArt,
  tools: PuppetTools & LayingTools,
): Promise<LaidOut & { mapping: Mapping }> {
  const swaps = swapsBetween(lastTakes, arrival.takes);
  const swapped = await madeUpAgain(project, swapArt(swaps)(project), tools);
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
        ? {
            ...group,
            ...pick(former, ['destination', 'keptFor', 'isMirrored', 'isChosen', 'extraName']),
            guessedFrom: undefined,
          }
        : group;
    }),
  );
  const isInPlace = (group: Group): boolean =>
    formerOf(group)?.figures.length === group.figures.length &&
    group.figures.every(({ art }) => swaps.some(({ to }) => to?.art === art));
  const fresh = mapping.filter((group) => !isInPlace(group));
  const durationsOf = (group: Group | undefined): unknown =>
    group?.figures.map(({ motion }) => motion?.durationMs);
  const retimed = mapping.filter((group) => !isEqual(durationsOf(group), durationsOf(formerOf(group))));
  // A row whose art has gone from the file is cleared, unless the file just could not be read.
  const gone = lastMapping.filter(
    (old) =>
      !mapping.some(
        (group) => formerOf(group) === old || group.parts[0].take.name === old.parts[0].take.name,
      ) &&
      !arrival.unreadable.some(({ path }) => old.parts.some(({ take }) => take.name.startsWith(path))) &&
      swapped.cells[cellsOfDestination(old.destination)[0]]?.name === old.figures[0].name,
  );
  const tidied = inOrder(...retimed.map(timeAsDrawn), ...present(gone.map(rowIn)).map(clearRow))(swapped);
  const laid = await keepWhole(await layOut(tidied, fresh, tools, swapped), fresh, tools);

  const cells = fresh.flatMap(({ destination }) => cellsOfDestination(destination));
  const edited = present(cells.map((cell) => swapped.cells[cell])).filter(({ madeUp }) => !madeUp);
  const carried = changeFrames(
    cells,
    (frame) => edited.find(({ art }) => isSameCut(art, frame.art)) ?? frame,
  )(laid.project);
  // A take whose every frame is still in its row is no earlier take.
  const shown = present(carried.cells).map(frameIdentity);
  const superseded = difference(carried.shelf, tidied.shelf).filter(({ frames }) =>
    present(frames).every((frame) => shown.includes(frameIdentity(frame))),
  );
  const notes = superseded.length > 0 ? laid.notes.filter(({ key }) => key !== 'note.takeKept') : laid.notes;
  return {
    project: inOrder(...superseded.map(unshelve))(carried),
    notes: [...arrival.unreadable.map(noteOnUnreadable), ...notes],
    mapping,
  };
}
