import { median, uniq } from 'es-toolkit';
import { OPPOSITE_RUN, rowOfAction, SIDE_RUNS, standardCells, type SideRun } from '../atlas/actions';
import {
  fillNeutral,
  holdNearestLook,
  keepInTray,
  mirrorRun,
  setCells,
  setLayout,
} from '../atlas/edits/cells';
import { cellsInRow, LOOK_CELLS, NEUTRAL_CELL, sheetSize } from '../atlas/grid';
import { inOrder, type Edit, type Project } from '../atlas/project';
import { nextTakeId } from '../atlas/takes';
import { present } from '../helpers/lists';
import { msg, shortList, type Message } from '../messages';
import { fillsCellExactly } from '../motion/keepOffsets';
import type { PoseRow } from '../motion/steady/poses';
import { bottomOf } from '../pixels/geometry';
import { fileTakes } from './fileTakes';
import {
  actionOfGroup,
  cellsOfDestination,
  isLooks,
  nameOfGroup,
  notesOnMapping,
  rowIn,
  type Group,
  type Mapping,
} from './mapping';
import { placeGroups, type Placed } from './placeGroups';

export interface LaidOut {
  readonly project: Project;
  readonly notes: readonly Message[];
}

/** Lays a mapping on the grid. What has no place waits in the tray. `standing` is the size for it to match. */
export function layOut(project: Project, groups: Mapping, standing?: PoseRow): LaidOut {
  const isEmpty = project.cells.every((frame) => !frame);
  const { takes, takeIdOf } = fileTakes(groups, nextTakeId(project));
  const baselineY = (isEmpty ? drawnBaseline(groups) : undefined) ?? project.baselineY;
  const { placed, notes: placeNotes } = placeGroups(groups, { project, baselineY, standing, takeIdOf });

  const filled = inOrder(...placed.map(fill))({
    ...(groups.some(isLooks) ? setLayout(2)(project) : project),
    takes: [...project.takes, ...takes],
    baselineY,
  });
  const lookGaps = groups.some(isLooks) ? LOOK_CELLS.filter((cell) => !filled.cells[cell]) : [];
  const mirrored = runToMirror(filled, groups);
  const finished = inOrder(
    ...(mirrored ? [mirrorRun(mirrored)] : []),
    holdNearestLook(lookGaps),
    fillNeutral,
    keepInTray(placed.flatMap(({ spare }) => spare)),
  )(filled);

  const replaces = groups.some(({ destination }) =>
    cellsOfDestination(destination).some((cell) => project.cells[cell] && !project.cells[cell].madeUp),
  );
  const unplaced = uniq(
    groups
      .filter(({ destination }) => !destination)
      .flatMap(({ figures }) => figures.map(({ name }) => name)),
  );
  return {
    project: finished,
    notes: present([
      ...notesOnMapping(groups),
      ...placeNotes,
      mirrored &&
        msg('note.mirrored', {
          row: msg(`action.${OPPOSITE_RUN[mirrored]}`),
          from: msg(`action.${mirrored}`),
        }),
      ...groups.map(countNote),
      lookGaps.length > 0 && msg('note.looksHeld', { count: lookGaps.length }),
      !filled.cells[NEUTRAL_CELL] && !!finished.cells[NEUTRAL_CELL] && msg('note.neutralFilled'),
      replaces && msg('note.replaced'),
      unplaced.length > 0 && msg('note.toTray', { count: unplaced.length, files: shortList(unplaced) }),
    ]),
  };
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
  return (project) => {
    if (cells[0] === NEUTRAL_CELL && project.layout === 1)
      return keepInTray([project.parkedNeutral])({ ...project, parkedNeutral: played[0] });
    return setCells(played.map((frame, at) => [cells[at], frame]))(project);
  };
}

/** The run that has just come in, if the pet has none the other way. */
function runToMirror(project: Project, groups: readonly Group[]): SideRun | undefined {
  return SIDE_RUNS.find(
    (run) =>
      groups.some((group) => actionOfGroup(group) === run) &&
      standardCells(rowOfAction(OPPOSITE_RUN[run])).every(
        (cell) => !project.cells[cell] || project.cells[cell].madeUp,
      ),
  );
}

function countNote(group: Group): Message | null {
  const [count, slots] = [group.figures.length, cellsOfDestination(group.destination).length];
  if (count === slots || slots === 0 || group.kind === 'grid') return null;
  if (group.kind === 'clip' && count > slots)
    return msg('note.looped', { row: nameOfGroup(group), count, slots });
  if (slots === 1) return msg('note.rivals', { file: group.figures[0].name, count: count - 1 });
  return msg(count < slots ? 'note.held' : 'note.sampled', { row: nameOfGroup(group), count, slots });
}
