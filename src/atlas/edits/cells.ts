// Edits that move frames between cells and the tray. Only `discardFromTray` lets go of one.
import { range, uniqBy } from 'es-toolkit';
import { leastBy, present } from '../../helpers/lists';
import { actionOfRow, standardCells } from '../actions';
import {
  isExtraRow,
  LOOK_CELLS,
  MOST_EXTRA_FRAMES,
  NEUTRAL_CELL,
  stepsBetweenLooks,
  type Layout,
} from '../grid';
import { frameIdentity, framesOf, isWorthKeeping, type Edit, type Frame, type Project } from '../project';

/** Adds to the tray those of `frames` that the project would otherwise no longer hold. Made-up ones can be made again. */
export function keepInTray(frames: readonly (Frame | null)[]): Edit {
  return (project) => {
    const held = new Set(framesOf(project).map(frameIdentity));
    const homeless = uniqBy(present(frames), frameIdentity).filter(
      (frame) => isWorthKeeping(frame) && !held.has(frameIdentity(frame)),
    );
    return homeless.length > 0 ? { ...project, tray: [...project.tray, ...homeless] } : project;
  };
}

/** Puts frames in cells, or empties the cells. What was there goes to the tray. */
export function setCells(changes: Iterable<readonly [cell: number, frame: Frame | null]>): Edit {
  const byCell = new Map(changes);
  return (project) => {
    const cells = project.cells.map((frame, cell) => (byCell.has(cell) ? (byCell.get(cell) ?? null) : frame));
    if (cells.every((frame, cell) => frame === project.cells[cell])) return project;
    return keepInTray([...byCell.keys()].map((cell) => project.cells[cell]))({ ...project, cells });
  };
}

export function moveToTray(cells: readonly number[]): Edit {
  return setCells(cells.map((cell) => [cell, null]));
}

/** Moves each of `from` to its partner in `to`. The frames in the way go to the cells left empty. */
export function moveCells(from: readonly number[], to: readonly number[]): Edit {
  const displaced = to.filter((cell) => !from.includes(cell));
  const vacated = from.filter((cell) => !to.includes(cell));
  return copyCells([...from, ...displaced], [...to, ...vacated]);
}

export function copyCells(from: readonly number[], to: readonly number[]): Edit {
  return (project) => setCells(to.map((cell, at) => [cell, project.cells[from[at]]]))(project);
}

export const copyCell = (from: number, to: number): Edit => copyCells([from], [to]);

export function discardFromTray(positions: readonly number[]): Edit {
  return (project) => ({ ...project, tray: project.tray.filter((_, at) => !positions.includes(at)) });
}

/** Takes tray frames into `cells`, pair by pair. Frames beyond the last cell stay in the tray. */
export function placeFromTray(positions: readonly number[], cells: readonly number[]): Edit {
  const taken = positions.slice(0, cells.length);
  return (project) =>
    setCells(taken.map((position, at) => [cells[at], project.tray[position]]))(
      discardFromTray(taken)(project),
    );
}

/** Which of `count` frames goes in each of `slots`: too few are held, too many sampled, both evenly. */
export function spreadEvenly(count: number, slots: number): number[] {
  return range(slots).map((slot) => Math.floor((slot * count) / slots));
}

/** How many of the row's cells so many poses fill. An extra action is only as long as its poses. */
export const slotsFor = (row: number, count: number): number =>
  isExtraRow(row) ? Math.min(count, MOST_EXTRA_FRAMES) : standardCells(row).length;

/** Like `spreadEvenly`. A jump is no loop, so it keeps its landing. */
export function picksFor(row: number, count: number): number[] {
  const slots = slotsFor(row, count);
  if (actionOfRow(row) !== 'jumping' || count <= slots) return spreadEvenly(count, slots);
  return range(slots).map((slot) => Math.round((slot * (count - 1)) / (slots - 1)));
}

/** Replaces a row's standard cells with `frames`. Those that are sampled out wait in the tray. */
export function fillRow(row: number, frames: readonly Frame[]): Edit {
  const cells = standardCells(row);
  const picks = picksFor(row, frames.length);
  return (project) =>
    keepInTray(frames)(setCells(cells.map((cell, at) => [cell, frames[picks[at]] ?? null]))(project));
}

/** Fills each of `gaps` with the frame before it in `cycle`, or after it at the start. */
export function holdAcross(cycle: readonly number[], gaps: readonly number[]): Edit {
  return (project) => {
    const drawn = cycle.filter((cell) => !gaps.includes(cell));
    const heldBy = (gap: number): number => drawn.findLast((cell) => cell < gap) ?? drawn[0];
    return drawn.length > 0
      ? setCells(gaps.map((gap) => [gap, project.cells[heldBy(gap)]]))(project)
      : project;
  };
}

/** Fills each of `gaps` with the look that faces most nearly the same way. */
export function holdNearestLook(gaps: readonly number[]): Edit {
  const drawn = LOOK_CELLS.filter((cell) => !gaps.includes(cell));
  const nearest = (gap: number): number => leastBy(drawn, (cell) => stepsBetweenLooks(cell, gap));
  const standIn = (frame: Frame | null): Frame | null => frame && { ...frame, madeUp: true };
  return (project) =>
    drawn.length > 0
      ? setCells(gaps.map((gap) => [gap, standIn(project.cells[nearest(gap)])]))(project)
      : project;
}

export function isPlayedByTrack(project: Project, cell: number): boolean {
  return Object.values(project.tracks).some((track) => track.frames.includes(cell));
}

/** OpenPets shows the neutral cell whenever a v2 pet is idle, so it defaults to idle's first frame. */
export const fillNeutral: Edit = (project) =>
  project.layout === 2 && !project.cells[NEUTRAL_CELL] ? copyCell(0, NEUTRAL_CELL)(project) : project;

export function setLayout(layout: Layout): Edit {
  return (project) => {
    if (layout === project.layout) return project;
    const occupant = project.cells[NEUTRAL_CELL];
    if (layout === 1) {
      if (isPlayedByTrack(project, NEUTRAL_CELL)) return { ...project, layout };
      return { ...project, layout, parkedNeutral: occupant, cells: project.cells.with(NEUTRAL_CELL, null) };
    }
    const cells = project.cells.with(NEUTRAL_CELL, occupant ?? project.parkedNeutral);
    return keepInTray([project.parkedNeutral])(
      fillNeutral({ ...project, layout, cells, parkedNeutral: null }),
    );
  };
}

/** Changes every frame, wherever it is. Null removes one. */
export function mapFrames(change: (frame: Frame) => Frame | null): Edit {
  const inCells = <Holder extends Pick<Project, 'cells' | 'parkedNeutral'>>(holder: Holder): Holder => ({
    ...holder,
    cells: holder.cells.map((frame) => frame && change(frame)),
    parkedNeutral: holder.parkedNeutral && change(holder.parkedNeutral),
  });
  return (project) => ({
    ...inCells(project),
    tray: present(project.tray.map(change)),
    shelf: project.shelf
      .map((kept) => ({ ...kept, frames: kept.frames.map((frame) => frame && change(frame)) }))
      .filter(({ frames }) => frames.some(Boolean)),
    ...(project.outfits && {
      outfits: project.outfits.map((outfit) =>
        outfit.art ? { ...outfit, art: inCells(outfit.art) } : outfit,
      ),
    }),
  });
}
