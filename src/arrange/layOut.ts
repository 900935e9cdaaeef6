import { differenceBy, isEqual, median, partition, pick, sum, uniq, zip } from 'es-toolkit';
import { DEFAULT_DURATIONS_MS, OPPOSITE_RUN, rowOfAction, SIDE_RUNS, standardCells } from '../atlas/actions';
import type { Compositor } from '../atlas/compositor';
import { fillNeutral, holdNearestLook, keepInTray, setCells, setLayout } from '../atlas/edits/cells';
import { addExtra } from '../atlas/edits/extras';
import { mirrorRun, withMirrorFollowing } from '../atlas/edits/mirror';
import { holdFor } from '../atlas/edits/order';
import { flipped } from '../atlas/edits/placement';
import { hasDrawnArt, keyOfTake, replaceRow, shelve } from '../atlas/edits/shelf';
import { setFps, setTrack } from '../atlas/edits/tracks';
import { fitOf, groundOf, inFit } from '../atlas/fit';
import { cellsInRow, LOOK_CELLS, NEUTRAL_CELL, rowOf, sheetSize } from '../atlas/grid';
import { inOrder, type Edit, type Frame, type Picture, type Project } from '../atlas/project';
import { extraAt, rowName } from '../atlas/rows';
import { nextTakeId, pictureOf } from '../atlas/takes';
import { MOST_FPS } from '../atlas/timing';
import { reducedBy } from '../cutout/reduction';
import { present } from '../helpers/lists';
import { roundTo } from '../helpers/numbers';
import type { Remote } from '../helpers/remote';
import { msg, shortList, type Message } from '../messages';
import { fillsCellExactly } from '../motion/keepOffsets';
import { lengthMs } from '../motion/loopFitter';
import { fittedRow, type Chosen } from '../motion/steady/poses';
import { standingRow } from '../motion/steady/standingRow';
import { bottomOf } from '../pixels/geometry';
import { fileTakes } from './fileTakes';
import { picksOf, slotsOfGroup, spanFor } from './fitClip';
import { inFilePixels, placementAsKept } from './inFilePixels';
import {
  actionOfGroup,
  cellsOfDestination,
  extraNameOf,
  isExtraGroup,
  isLooks,
  isWholeTake,
  nameOfGroup,
  notesOnMapping,
  rowIn,
  sourceName,
  type Group,
  type Mapping,
} from './mapping';
import type { placeGroups } from './placeGroups';

export interface LaidOut {
  readonly project: Project;
  readonly notes: readonly Message[];
}

interface Placed {
  readonly group: Group;
  /** One for each cell of its destination. */
  readonly played: readonly Frame[];
  readonly spare: readonly Frame[];
}

export interface LayingTools {
  readonly compositor: Compositor;
  readonly jobs: Remote<{ placeGroups: typeof placeGroups }>;
  /** Has the checks put right what was chosen for these rows. */
  readonly lineUp: (project: Project, rows: ReadonlyMap<number, Chosen>) => Promise<Project>;
}

/** Lays a mapping on the grid. What has no place is kept. It matches the size of the pet as `model` has it. */
export async function layOut(
  before: Project,
  given: Mapping,
  { compositor, jobs, lineUp }: LayingTools,
  model = before,
): Promise<LaidOut> {
  const project = inOrder(...given.filter(isExtraGroup).map(addExtraFor))(before);
  const mapping = given.map((group) =>
    isExtraGroup(group) ? { ...group, extraName: extraAt(project, rowIn(group) as number)?.name } : group,
  );
  const [images, groups] = partition(mapping, (group) => isImageOfOtherRun(group, mapping));
  const isEmpty = !project.fit && project.cells.every((frame) => !frame);
  const { takes, takeIdOf } = fileTakes(groups, nextTakeId(project));
  const baselineY = (isEmpty ? drawnBaseline(groups) : undefined) ?? project.baselineY;
  const standing = standingRow(await compositor.renderBare(model));
  const { placed: placings, notes: placeNotes } = await jobs.placeGroups(groups.map(inFilePixels), {
    fit: project.fit,
    baselineY: groundOf({ ...project, baselineY }),
    standing: standing && fittedRow(standing, fitOf(project)),
    canvases: present(project.cells).map((frame) => {
      const picture = pictureOf(project, frame) as Picture;
      const { width, height } = picture.fullSize ?? picture;
      return { width, height, scale: inFit(frame, project.fit).placement.scale / reducedBy(picture) };
    }),
  });
  const placed = zip(groups, placings).map(([group, { frames, playedCount }]): Placed => {
    const own = frames.map(([at, placement]) => ({
      ...pick(group.figures[at], ['name', 'art']),
      ...(group.faces && { faces: group.faces }),
      placement: placementAsKept(group, group.figures[at], placement),
      take: takeIdOf(group.figures[at]),
    }));
    return { group, played: own.slice(0, playedCount), spare: own.slice(playedCount) };
  });

  const put = withMirrorFollowing(inOrder(...placed.map(fill), ...groups.map(timeAsDrawn)))({
    ...(groups.some(isLooks) ? setLayout(2)(project) : project),
    takes: [...project.takes, ...takes],
    baselineY,
  });
  const chosen = new Map(
    zip(groups, placings).flatMap(([group, { chosen: how }]) =>
      how && actionOfGroup(group) ? [[rowIn(group) as number, how] as const] : [],
    ),
  );
  const filled = chosen.size > 0 ? await lineUp(put, chosen) : put;
  const lookGaps = groups.some(isLooks) ? LOOK_CELLS.filter((cell) => !filled.cells[cell]) : [];
  const arrivedRun = SIDE_RUNS.find(
    (run) =>
      groups.some((group) => actionOfGroup(group) === run) &&
      (images.length > 0 || !hasDrawnArt(filled, standardCells(rowOfAction(OPPOSITE_RUN[run])))),
  );
  const finished = inOrder(
    arrivedRun ? mirrorRun(arrivedRun) : inOrder(),
    holdNearestLook(lookGaps),

    fillNeutral,
    ...placed.map(keepSpare),
  )(filled);

  const unplaced = groups
    .filter(({ destination, keptFor }) => !destination && keptFor === undefined)
    .flatMap((group): (Message | string)[] =>
      group.parts[0].line === undefined ? uniq(group.figures.map(({ name }) => name)) : [sourceName(group)],
    );
  return {
    project: finished,
    notes: present([
      ...notesOnMapping(groups),
      ...placeNotes,
      mirrorNote(finished, groups),
      ...groups.map(countNote),
      lookGaps.length > 0 && msg('note.looksHeld', { count: lookGaps.length }),
      !filled.cells[NEUTRAL_CELL] && !!finished.cells[NEUTRAL_CELL] && msg('note.neutralFilled'),
      ...replacedNotes(project, filled),
      unplaced.length > 0 && msg('note.toTray', { count: unplaced.length, files: shortList(unplaced) }),
    ]),
  };
}

const addExtraFor = (group: Group): Edit =>
  addExtra({ row: rowIn(group) as number, name: extraNameOf(group) });

/** It is the other run's figures, mirrored, and so can follow that run. */
function isImageOfOtherRun(group: Group, mapping: Mapping): boolean {
  const run = SIDE_RUNS.find((each) => each === actionOfGroup(group));
  const isOriginal = (other: Group): boolean =>
    !!run &&
    actionOfGroup(other) === OPPOSITE_RUN[run] &&
    !other.isMirrored &&
    other.figures[0] === group.figures[0];
  return !!group.isMirrored && mapping.some(isOriginal);
}

function mirrorNote({ mirroredRun: run }: Project, groups: Mapping): Message | false {
  return (
    !!run &&
    groups.some((group) => actionOfGroup(group) === OPPOSITE_RUN[run]) &&
    msg('note.mirrored', { row: msg(`action.${run}`), from: msg(`action.${OPPOSITE_RUN[run]}`) })
  );
}

/** Where the art that gave way has gone, if any has. */
function replacedNotes(before: Project, after: Project): (Message | false)[] {
  const rows = present(differenceBy(after.shelf, before.shelf, keyOfTake).map(({ row }) => row));
  const count = after.tray.length - before.tray.length;
  return [
    rows.length > 0 &&
      msg('note.takeKept', { rows: rows.map((row) => rowName(after, row)), count: rows.length }),
    count > 0 && msg('note.replaced', { count }),
  ];
}

/** Cell-sized idle frames, or a scaled sheet's, already say where the ground is. */
function drawnBaseline(groups: readonly Group[]): number | undefined {
  const idle = groups.find((group) => rowIn(group) === 0);
  if (!idle || !(idle.kind === 'grid' || (idle.kind === 'frame' && idle.figures.every(fillsCellExactly))))
    return undefined;
  const scale = idle.kind === 'grid' ? sheetSize(1).width / idle.figures[0].canvas.width : 1;
  return Math.round(scale * median(idle.figures.map(({ shape }) => bottomOf(shape.box))));
}

function fill({ group, played }: Placed): Edit {
  const cells = group.kind === 'grid' ? cellsInRow(rowIn(group) ?? 0) : cellsOfDestination(group.destination);
  const put = setCells(played.map((frame, at) => [cells[at], group.isMirrored ? flipped(frame) : frame]));
  if (cells.length !== 1) return uniq(cells.map(rowOf)).reduce((edit, row) => replaceRow(row, edit), put);
  return (project) =>
    cells[0] === NEUTRAL_CELL && project.layout === 1
      ? keepInTray([project.parkedNeutral])({ ...project, parkedNeutral: played[0] })
      : put(project);
}

/** An extra action plays as its clip does. Each frame lasts until the next that was chosen. */
function timeExtra(group: Group): Edit {
  const [row, picks, motion] = [
    rowIn(group) as number,
    picksOf(group),
    present(group.figures.map((figure) => figure.motion)),
  ];
  if (motion.length < group.figures.length) return inOrder();
  const [from, to] = group.span ?? spanFor(group.figures, group.destination);
  const evenMs = lengthMs(motion.slice(from, to)) / picks.length;
  const durationsMs = picks.map((at) => (picks.length < to - from ? evenMs : lengthMs([motion[at]])));
  return inOrder(setTrack(row, undefined), holdFor(row, durationsMs));
}

/** A template comes with the hosts' durations. Where the artist has changed them, the row keeps its new length. */
export function timeAsDrawn(group: Group): Edit {
  if (isExtraGroup(group)) return timeExtra(group);
  const [action, durationsMs] = [
    actionOfGroup(group),
    present(group.figures.map(({ motion }) => motion?.durationMs)),
  ];
  if (group.kind !== 'cells' || !action) return inOrder();
  const usualMs = DEFAULT_DURATIONS_MS[action];
  const isRetimed =
    durationsMs.length >= usualMs.length && !isEqual(durationsMs, usualMs) && sum(durationsMs) > 0;
  return isRetimed
    ? setFps(rowOfAction(action), Math.min(MOST_FPS, roundTo((1000 * usualMs.length) / sum(durationsMs), 2)))
    : inOrder();
}

/** A take with no row stays whole. Single pictures, and frames that were sampled out, go to the tray. */
function keepSpare({ group, spare }: Placed): Edit {
  const { destination, keptFor: row } = group;
  if (destination || !(isWholeTake(group) || row !== undefined)) return keepInTray(spare);
  return shelve([{ ...(row !== undefined && { row }), frames: spare, isFitted: false }]);
}

function countNote(group: Group): Message | null {
  const [count, slots] = [group.figures.length, slotsOfGroup(group)];
  if (count === slots || slots === 0 || group.kind === 'grid') return null;
  if (group.kind === 'clip' && count > slots)
    return msg('note.looped', { row: nameOfGroup(group), count, slots });
  if (slots === 1) return msg('note.rivals', { file: group.figures[0].name, count: count - 1 });
  return msg(count < slots ? 'note.held' : 'note.sampled', { row: nameOfGroup(group), count, slots });
}
