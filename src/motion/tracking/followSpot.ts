// Takes a pet's drawings to the tracker, and brings back where a spot is in each.
import { uniq } from 'es-toolkit';
import { actionOfRow, rowOfAction, SIDE_RUNS, type Action } from '../../atlas/actions';
import type { Compositor } from '../../atlas/compositor';
import { toCellSpot, toSourceSpot } from '../../atlas/frameSpace';
import { CELL, columnOf, firstCellOf, rowOf } from '../../atlas/grid';
import { drawingKey, shownFrames, type Frame, type Project } from '../../atlas/project';
import { spriteOf, type RenderedCell } from '../../atlas/renderedCell';
import { cycleOfCell, neighboursOf } from '../../atlas/rows';
import { groupBy, leastBy } from '../../helpers/lists';
import type { Remote } from '../../helpers/remote';
import { centreOf } from '../../pixels/geometry';
import { shiftBy } from '../../pixels/similarity';
import type { Trace, TrackedDrawing, trackSpot } from './trackSpot';

export interface TrackingTools {
  readonly compositor: Compositor;
  readonly jobs: Remote<{ trackSpot: typeof trackSpot }>;
}

const HEADINGS: Partial<Record<Action, TrackedDrawing['heading']>> = {
  'running-left': 'left',
  'running-right': 'right',
};

/**
 * Where a spot is in each drawing on the sheet, by its key and in its source's pixels.
 * `knownIn` gives that for the frames in which it is settled.
 */
export async function followSpot(
  project: Project,
  knownIn: (frame: Frame) => Trace | undefined,
  reach: number,
  { compositor, jobs }: TrackingTools,
): Promise<Map<string, Trace>> {
  const bare = await compositor.renderBare(project);
  const shown = shownFrames(project).flatMap((frame, cell) =>
    frame ? [{ frame, cell, key: drawingKey(frame) }] : [],
  );
  const drawings = [...groupBy(shown, ({ key }) => key).values()].map((same) => ({
    // The drawing itself is best judged in a frame where it is not posed.
    ...leastBy(same, ({ frame }) => (knownIn(frame) ? 0 : 2) + (frame.pose ? 1 : 0)),
    nextTo: same.flatMap(({ cell }) => [...neighboursOf(project, cell), ...oppositeOf(cell)]),
  }));
  const positionOf = (cell: number): number =>
    drawings.findIndex(({ key }) => key === shown.find((each) => each.cell === cell)?.key);
  const tracks = await jobs.trackSpot(
    drawings.map(({ frame, cell, nextTo }) => {
      const known = knownIn(frame);
      return {
        sprite: spriteOf(bare[cell] as RenderedCell),
        neighbours: uniq(nextTo.map(positionOf)).filter((at) => at >= 0),
        known: known && { ...known, spot: toCellSpot(frame, known.spot) },
        loop: cycleOfCell(project, cell)[0],
        heading: HEADINGS[actionOfRow(rowOf(cell)) ?? 'idle'],
      };
    }),
    reach,
  );
  return new Map(
    drawings.map(({ frame, key }, at) => {
      const { spot, trust } = tracks[at] ?? { spot: shiftBy(centreOf(CELL)), trust: 0 };
      return [key, { spot: toSourceSpot(frame, spot), trust }];
    }),
  );
}

/** The same step of the other run, which is often its mirror image. */
function oppositeOf(cell: number): number[] {
  const rows = SIDE_RUNS.map(rowOfAction);
  return rows.includes(rowOf(cell))
    ? rows.filter((row) => row !== rowOf(cell)).map((row) => firstCellOf(row) + columnOf(cell))
    : [];
}
