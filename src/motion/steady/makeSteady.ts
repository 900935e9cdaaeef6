// The same placement, for frames that are already in cells.
import { median, partition, range, sumBy, zip } from 'es-toolkit';
import { isLookRow } from '../../atlas/actions';
import type { CellRenderer } from '../../atlas/compositor';
import { changeFrames, scaledAbout } from '../../atlas/edits/placement';
import { aboutGround, chained, fitOf, groundOf, NO_FIT, undone, type Fit } from '../../atlas/fit';
import { cellsInRow, isExtraCell, LOOK_CELLS, NEUTRAL_CELL, rowOf, ROWS } from '../../atlas/grid';
import { frameRect, inOrder, type Edit, type Project } from '../../atlas/project';
import type { RenderedCell, RenderedCells } from '../../atlas/renderedCell';
import { withRoomMade } from '../../atlas/style/room';
import { pictureOf } from '../../atlas/takes';
import { shapeOfCell, type Shape } from '../../cutout/shape';
import { groupBy, present } from '../../helpers/lists';
import { bottomOf, cornersOf, distanceBetween } from '../../pixels/geometry';
import { evenOutLooks } from '../lookJump';
import { slideFrom, swellsOf, typicalOf } from '../stance';
import { placeSteadily } from './placeSteadily';
import { fittedRow, type PoseRow } from './poses';
import { refitted } from './refit';
import { rowOfCells, STANDING_ACTIONS, standingRow } from './standingRow';

/** Frames of one row differ in size by this much through their poses alone. */
const POSE_SPREAD = 0.04;

/** A smaller change is not worth resampling for. */
const LEAST_RESCALE = 0.02;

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
      const scale = 1 / swellsOf(present(row.map((each) => rendered[each])))[row.indexOf(cell)];
      if (Math.abs(scale - 1) <= POSE_SPREAD) return frame;
      return scaledAbout(frame, { x: shape.centreX, y: bottomOf(shape.box) }, frame.placement.scale * scale);
    })(project);
}

/** Standing poses are lined up as Checks judges them. The looks have been evened out already, and keep their places. */
function withSlides(row: PoseRow, cells: readonly RenderedCell[]): PoseRow {
  if (row.isExtra || (row.action && !STANDING_ACTIONS.includes(row.action))) return row;
  const model = typicalOf(cells);
  return {
    ...row,
    poses: row.poses.map((pose, at) => ({ ...pose, slide: row.action ? slideFrom(model, cells[at]) : 0 })),
  };
}

function steadyCells(cells: readonly number[], rendered: RenderedCells): Edit {
  return (project) => {
    const shapeAt = (cell: number): Shape | null => shapeOfCell(rendered[cell]);
    const groupOf = (cell: number): number =>
      cell === NEUTRAL_CELL ? -1 : isLookRow(rowOf(cell)) ? ROWS[1] : rowOf(cell);
    const drawn = range(rendered.length).filter(shapeAt);
    // A frame is judged among all of its row, though only the chosen ones move.
    const groups = [...groupBy(drawn, groupOf).values()].filter((group) =>
      group.some((cell) => cells.includes(cell)),
    );
    if (groups.length === 0) return project;
    const rows = groups.map((group) =>
      withSlides(rowOfCells(group, shapeAt), present(group.map((cell) => rendered[cell]))),
    );
    const isWholePet = drawn.every((cell) => cells.includes(cell) || isExtraCell(cell));
    const idle = isWholePet ? undefined : standingRow(rendered);
    // Some frames must fit the cell as the pet is fitted now. All of them keep their size, and room is made afterwards.
    const now = idle ? fitOf(project) : NO_FIT;
    const steadied = placeSteadily(
      rows.map((row) => fittedRow(row, now)),
      {
        baselineY: idle ? groundOf(project) : project.baselineY,
        standing: idle && fittedRow(idle, now),
        limitScale: (fitting) =>
          fitting > 1 - LEAST_RESCALE && (!idle || fitting < 1 + LEAST_RESCALE) ? 1 : fitting,
      },
    );
    const back = undone(idle ? now : aboutGround(project.baselineY, steadied.scale));
    const fits = steadied.fits.map((row) => row.map((fit) => chained(back, fit, now)));
    const byCell = new Map(
      groups.flatMap((group, row) => {
        const left = fits[row].filter((_, at) => !cells.includes(group[at]));
        return group.map(
          (cell, at) => [cell, left.length > 0 ? relativeTo(left, fits[row][at]) : fits[row][at]] as const,
        );
      }),
    );
    return changeFrames(cells, (frame, cell) => {
      const fit = byCell.get(cell);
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

/** How far the frames' corners have moved, in all. */
function distanceMoved(from: Project, to: Project): number {
  return sumBy(zip(from.cells, to.cells), ([a, b]) =>
    a && b
      ? sumBy(zip(cornersOf(frameRect(a)), cornersOf(frameRect(b))), (pair) => distanceBetween(...pair))
      : 0,
  );
}

/** A step must leave no more than this share of itself to do. Otherwise it only stirs the noise of measuring. */
const MOST_LEFT = 0.7;

/** Takes steps for as long as they lead somewhere. The one that it declines would be declined again, so a second call changes nothing. */
export async function makeSteady(
  project: Project,
  cells: readonly number[],
  compositor: CellRenderer,
): Promise<Project> {
  const step = async (from: Project): Promise<Project> => {
    const rendered = await compositor.renderBare(from);
    const [looks, others] = partition(cells, (cell) => LOOK_CELLS.includes(cell));
    const even = inOrder(evenOutSizes(others, rendered), evenOutLooks(rendered, looks))(from);
    return steadyCells(cells, await compositor.renderBare(even))(even);
  };
  let [current, next] = [project, await step(project)];
  while (distanceMoved(current, next) > 0) {
    const further = await step(next);
    if (distanceMoved(next, further) > MOST_LEFT * distanceMoved(current, next)) break;
    [current, next] = [next, further];
  }
  return current === project ? project : withRoomMade(current, compositor, cells);
}
