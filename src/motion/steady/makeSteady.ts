// The same placement, for frames that are already in cells.
import { median, range } from 'es-toolkit';
import { actionOfRow, rowOfAction, standardCells, type Action } from '../../atlas/actions';
import { Compositor, type RenderedCells } from '../../atlas/compositor';
import { changeFrames, moved, placed, scaledAbout } from '../../atlas/edits/placement';
import { cellsInRow, LOOK_CELLS, NEUTRAL_CELL, rowOf, ROWS } from '../../atlas/grid';
import type { Edit, Frame, Project } from '../../atlas/project';
import { pictureOf } from '../../atlas/takes';
import { shapeOfCell, type Shape } from '../../cutout/shape';
import { groupBy, present } from '../../helpers/lists';
import { greatest } from '../../helpers/numbers';
import { bottomOf } from '../../pixels/geometry';
import { swellOf } from '../compareShapes';
import { placeSteadily, type Fit } from './placeSteadily';
import type { PoseRow } from './poses';

/** Frames of one row differ in size by this much through their poses alone. */
const POSE_SPREAD = 0.03;

/** A smaller change is not worth resampling for. */
const LEAST_RESCALE = 0.02;
const STANDING_ACTIONS: readonly Action[] = ['idle', 'waiting', 'review', 'waving', 'running'];

/** Moves and scales a frame as `fit` says of the cell that it is in. */
export function refitted(frame: Frame, { scale, x, y }: Fit): Frame {
  const from = frame.placement;
  // Whole steps copy pixels exactly, where a fraction would blur them.
  if (Math.abs(scale - 1) < 1e-9) return moved(frame, Math.abs(x) < 1.5 ? 0 : Math.round(x), Math.round(y));
  const settle = from.crisp ? Math.round : (value: number): number => value;
  return placed(frame, {
    scale: from.scale * scale,
    x: settle(from.x * scale + x),
    y: settle(from.y * scale + y),
  });
}

export function rowOfCells(cells: readonly number[], shapeAt: (cell: number) => Shape | null): PoseRow {
  const poses = present(cells.map(shapeAt)).map((shape) => ({ shape, line: 'cells' }));
  return {
    action: cells[0] === NEUTRAL_CELL ? undefined : actionOfRow(rowOf(cells[0])),
    poses,
    playedCount: poses.length,
    drawnWith: 'cells',
  };
}

/** The row that shows how large the pet is: idle, or failing that another in which it stands. */
export function standingRow(rendered: RenderedCells): PoseRow | undefined {
  const rows = STANDING_ACTIONS.map((action) =>
    rowOfCells(standardCells(rowOfAction(action)), (cell) => shapeOfCell(rendered[cell])),
  );
  return rows.find((row) => row.playedCount > 0);
}

/** Frames that were fitted to their cells one by one swell and shrink. This brings each back to its row's size. */
function evenOutSizes(cells: readonly number[], rendered: RenderedCells): Edit {
  return (project) =>
    changeFrames(cells, (frame, cell) => {
      const shape = shapeOfCell(rendered[cell]);
      const row = cellsInRow(rowOf(cell)).filter((each) => shapeOfCell(rendered[each]));
      const isAsDrawn =
        pictureOf(project, frame)?.cutting &&
        row.every((each) => project.cells[each]?.placement.scale === frame.placement.scale);
      if (!shape || isAsDrawn || frame.madeUp) return frame;
      const scale = 1 / swellOf(shape, present(row.map((each) => shapeOfCell(rendered[each]))));
      if (Math.abs(scale - 1) <= POSE_SPREAD) return frame;
      return scaledAbout(frame, { x: shape.centreX, y: bottomOf(shape.box) }, frame.placement.scale * scale);
    })(project);
}

/** With idle among them, the frames may all shrink to make room. Otherwise they are matched to idle. */
export function steadyCells(cells: readonly number[], rendered: RenderedCells): Edit {
  return (project) => {
    const shapeAt = (cell: number): Shape | null => shapeOfCell(rendered[cell]);
    const groupOf = (cell: number): number =>
      cell === NEUTRAL_CELL || LOOK_CELLS.includes(cell) ? ROWS[1] : rowOf(cell);
    const drawn = range(rendered.length).filter(shapeAt);
    // A frame is judged among all of its row, though only the chosen ones move.
    const groups = [...groupBy(drawn, groupOf).values()].filter((group) =>
      group.some((cell) => cells.includes(cell)),
    );
    if (groups.length === 0) return project;
    const rows = groups.map((group) => rowOfCells(group, shapeAt));
    const isWholePet = drawn.every((cell) => cells.includes(cell));
    const idle = isWholePet ? undefined : standingRow(rendered);
    const frames = present(project.cells);
    // Enlarging art past the size that it was drawn at would only blur it.
    const mostGrowth = frames.some(({ placement }) => placement.crisp)
      ? 1
      : Math.max(1, 1 / greatest(frames.map(({ placement }) => placement.scale)));
    const { fits } = placeSteadily(rows, {
      baselineY: project.baselineY,
      standing: idle,
      limitScale: (fitting) => {
        const scale = idle ? fitting : Math.min(fitting, mostGrowth);
        return Math.abs(scale - 1) < LEAST_RESCALE ? 1 : scale;
      },
    });
    const fitOf = new Map(
      groups.flatMap((group, row) => {
        const left = fits[row].filter((_, at) => !cells.includes(group[at]));
        return group.map(
          (cell, at) => [cell, left.length > 0 ? relativeTo(left, fits[row][at]) : fits[row][at]] as const,
        );
      }),
    );
    return changeFrames(cells, (frame, cell) => {
      const fit = fitOf.get(cell);
      return fit ? refitted(frame, fit) : frame;
    })(project);
  };
}

/** Where part of a row is to stay as it is, the rest is lined up with that. */
function relativeTo(staying: readonly Fit[], { scale, x, y }: Fit): Fit {
  return {
    scale: 1,
    x: (x - median(staying.map((fit) => fit.x))) / scale,
    y: (y - median(staying.map((fit) => fit.y))) / scale,
  };
}

export async function makeSteady(
  project: Project,
  cells: readonly number[],
  compositor: Compositor,
): Promise<Project> {
  const even = evenOutSizes(cells, await compositor.renderSheet(project))(project);
  return steadyCells(cells, await compositor.renderSheet(even))(even);
}

/** Stands each pose on the ground and gives the row an arc, shrinking it if that needs headroom. */
export function restoreJump(cells: readonly number[], rendered: RenderedCells): Edit {
  return (project) => {
    const drawn = rowOfCells(cells, (cell) => shapeOfCell(rendered[cell]));
    // Each on a ground line of its own, so that whatever lift it had is forgotten.
    const row = { ...drawn, poses: drawn.poses.map((pose, at) => ({ ...pose, line: String(at) })) };
    const limitScale = (fitting: number): number => Math.min(1, fitting);
    const [fits] = placeSteadily([row], {
      baselineY: project.baselineY,
      standing: standingRow(rendered) ?? row,
      limitScale,
    }).fits;
    return changeFrames(cells, (frame, cell) => refitted(frame, fits[cells.indexOf(cell)]))(project);
  };
}
