import { actionOfRow, AIRBORNE_ACTIONS, rowName, standardCells } from '../atlas/actions';
import {
  fillNeutral,
  fillRow,
  holdNearestLook,
  keepInTray,
  setCells,
  setLayout,
  spreadEvenly,
} from '../atlas/edits/cells';
import { LOOK_CELLS, NEUTRAL_CELL, ROWS } from '../atlas/grid';
import { inOrder, type Edit, type Frame, type Project } from '../atlas/project';
import type { Figure } from '../cutout/figure';
import { fillsCellExactly, placeKeepingOffsets } from '../cutout/keepOffsets';
import { msg, shortList, type Message } from '../messages';
import { bottomOf } from '../pixels/geometry';
import { groupBy, present } from '../pixels/lists';
import { median } from '../pixels/numbers';
import type { Imported } from './context';
import { destinationsOf, isOneSequence, type Destination } from './frameNames';
import type { LooseArt } from './readFrames';

interface Group {
  readonly destination: NonNullable<Destination>;
  readonly figures: readonly Figure[];
}

/** Lays loose frames on the grid by their names. What has no place waits in the tray. */
export function arrangeFrames(project: Project, { figures, sources, notes }: LooseArt): Imported {
  const isEmpty = project.cells.every((frame) => !frame);
  const { groups, unnamed } = groupByName(figures, isEmpty);
  const baselineY = (isEmpty ? drawnBaseline(groups) : undefined) ?? project.baselineY;
  const frames = place(project, groups, unnamed, baselineY);
  const framesOf = (some: readonly Figure[]): Frame[] => present(some.map((figure) => frames.get(figure)));

  const filled = inOrder(...groups.map((group) => fill(group.destination, framesOf(group.figures))))({
    ...(groups.some(isLooks) ? setLayout(2)(project) : project),
    sources: { ...project.sources, ...sources },
    baselineY,
  });
  const lookGaps = groups.some(isLooks) ? LOOK_CELLS.filter((cell) => !filled.cells[cell]) : [];
  const finished = inOrder(holdNearestLook(lookGaps), fillNeutral, keepInTray(framesOf(figures)))(filled);

  const replaced = groups.filter(({ destination }) =>
    cellsOf(destination).some((cell) => project.cells[cell]),
  );
  return {
    project: finished,
    notes: present([
      ...notes,
      scaleNote(groups, frames),
      ...groups.map(countNote),
      lookGaps.length > 0 && msg('note.looksHeld', { count: lookGaps.length }),
      !filled.cells[NEUTRAL_CELL] && !!finished.cells[NEUTRAL_CELL] && msg('note.neutralFilled'),
      replaced.length > 0 && msg('note.replaced'),
      unnamed.length > 0 &&
        msg('note.toTray', { count: unnamed.length, files: shortList(unnamed.map((figure) => figure.name)) }),
    ]),
  };
}

function groupByName(figures: readonly Figure[], isEmpty: boolean): { groups: Group[]; unnamed: Figure[] } {
  const names = figures.map((figure) => figure.name);
  const destinations = destinationsOf(names);
  if (isEmpty && destinations.every((destination) => !destination) && isOneSequence(names)) {
    return { groups: [{ destination: { row: 0 }, figures }], unnamed: [] };
  }
  const named = figures.flatMap((figure, at) =>
    present([destinations[at]]).map((destination) => ({ figure, destination })),
  );
  const groups = [...groupBy(named, ({ destination }) => JSON.stringify(destination)).values()].map(
    (members) => ({
      destination: members[0].destination,
      figures: members.map((member) => member.figure),
    }),
  );
  return {
    groups: groups.sort((a, b) => cellsOf(a.destination)[0] - cellsOf(b.destination)[0]),
    unnamed: figures.filter((_, at) => !destinations[at]),
  };
}

function cellsOf(destination: Group['destination']): number[] {
  if (destination === 'looks') return LOOK_CELLS;
  return 'row' in destination ? standardCells(destination.row) : [destination.cell];
}

const rowIn = ({ destination }: Group): number | undefined =>
  destination !== 'looks' && 'row' in destination ? destination.row : undefined;
const isLooks = (group: Group): boolean => LOOK_CELLS.includes(cellsOf(group.destination)[0]);

/** Cell-sized idle frames already say where the ground is. */
function drawnBaseline(groups: readonly Group[]): number | undefined {
  const idle = groups.find((group) => rowIn(group) === 0)?.figures;
  return idle?.every(fillsCellExactly) ? Math.round(median(idle.map(({ box }) => bottomOf(box)))) : undefined;
}

function place(
  project: Project,
  groups: readonly Group[],
  unnamed: readonly Figure[],
  baselineY: number,
): Map<Figure, Frame> {
  const isActionRow = (group: Group): boolean => (rowIn(group) ?? ROWS[1]) < ROWS[1];
  const rows = [
    ...groups.filter(isActionRow).map((group) => ({
      figures: group.figures,
      airborne: AIRBORNE_ACTIONS.some((action) => action === actionOfRow(rowIn(group) ?? 0)),
    })),
    {
      figures: groups.filter((group) => !isActionRow(group)).flatMap((group) => group.figures),
      airborne: false,
    },
  ];
  const onSheet = new Map<Figure, Frame>();
  const canvasOf = ({ canvas }: Figure): string => `${canvas.width}×${canvas.height}`;
  // Frames that join others from the same size of canvas take their scale.
  const scales = new Map(
    present(project.cells).map(({ art, placement }) => {
      const { width, height } = project.sources[art.source];
      return [`${width}×${height}`, placement.scale];
    }),
  );
  const placeRows = (some: typeof rows): void => {
    const figures = some.flatMap((row) => row.figures);
    const mostScale = Math.min(...figures.map((figure) => scales.get(canvasOf(figure)) ?? Infinity));
    placeKeepingOffsets(some, baselineY, mostScale)
      .flat()
      .forEach((frame, at) => {
        onSheet.set(figures[at], frame);
        scales.set(canvasOf(figures[at]), frame.placement.scale);
      });
  };
  placeRows(rows);
  // The tray is fitted afterwards, so that a stray icon or poster cannot shrink the pet.
  for (const figures of groupBy(unnamed, canvasOf).values()) placeRows([{ figures, airborne: true }]);
  return onSheet;
}

function fill(destination: Group['destination'], frames: readonly Frame[]): Edit {
  if (destination !== 'looks' && 'row' in destination) return fillRow(destination.row, frames);
  const cells = cellsOf(destination);
  const picks = spreadEvenly(frames.length, cells.length);
  return (project) => {
    if (cells[0] !== NEUTRAL_CELL || project.layout === 2) {
      return setCells(cells.map((cell, at) => [cell, frames[picks[at]]]))(project);
    }
    return keepInTray([project.parkedNeutral])({ ...project, parkedNeutral: frames[0] });
  };
}

function countNote(group: Group): Message | null {
  const [given, slots] = [group.figures.length, cellsOf(group.destination).length];
  const row = rowIn(group);
  if (given === slots) return null;
  if (slots === 1) return msg('note.rivals', { file: group.figures[0].name, count: given - 1 });
  const name = row === undefined ? msg('row.looks') : rowName(row);
  return msg(given < slots ? 'note.held' : 'note.sampled', { row: name, count: given, slots });
}

function scaleNote(groups: readonly Group[], frames: Map<Figure, Frame>): Message | null {
  const fitted = groups.flatMap((group) => group.figures).find((figure) => !fillsCellExactly(figure));
  const placement = fitted && frames.get(fitted)?.placement;
  if (!placement) return null;
  return msg(placement.crisp ? 'note.scaledCrisp' : 'note.scaled', {
    percent: Math.round(placement.scale * 100),
  });
}
