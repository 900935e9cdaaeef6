import { mean, median, sum } from 'es-toolkit';
import { changeFrames } from '../atlas/edits/placement';
import { LOOK_CELLS } from '../atlas/grid';
import type { Edit } from '../atlas/project';
import type { RenderedCell, RenderedCells } from '../atlas/renderedCell';
import { neighboursIn } from '../atlas/rows';
import { shapeOfCell, sizeOf } from '../cutout/shape';
import { factorOff } from '../helpers/numbers';
import { bottomOf } from '../pixels/geometry';
import { sizeFrom, slideFrom } from './stance';
import { aboutFeet, refitted } from './steady/refit';

/** From one look to the next. */
interface Jump {
  readonly dx: number;
  readonly dy: number;
  readonly scale: number;
}

/** Just over hatch-pet's 8 px for neighbouring looks, in measure_direction_continuity.py. */
const MOST_SHIFT_PX = 8.5;
/** A turn hides a wing or a tail, so this is of the head's size. It is a tenth of the area. */
const MOST_SCALE = 1.05;

/** Less than this of its neighbour is a scrap, not a look. */
const LEAST_AREA_SHARE = 0.15;

const isResized = (scale: number): boolean => factorOff(scale) > MOST_SCALE;

/** Null if either is empty, or nearly. What a turn alone would explain is not looked into. */
export function jumpBetween(from: RenderedCell | null, to: RenderedCell | null): Jump | null {
  const [a, b] = [shapeOfCell(from), shapeOfCell(to)];
  if (!from || !to || !a || !b || Math.min(a.area, b.area) < LEAST_AREA_SHARE * Math.max(a.area, b.area))
    return null;
  const [byMass, byArea] = [b.centreX - a.centreX, sizeOf(b) / sizeOf(a)];
  return {
    dx: Math.abs(byMass) > MOST_SHIFT_PX / 2 ? median([0, byMass, slideFrom(from, to)]) : byMass,
    dy: bottomOf(b.body) - bottomOf(a.body),
    scale: isResized(byArea) ? sizeFrom(from, to).scale : byArea,
  };
}

export const shiftOf = ({ dx, dy }: Jump): number => Math.max(Math.abs(dx), Math.abs(dy));

export const isLookJump = (jump: Jump): boolean => shiftOf(jump) > MOST_SHIFT_PX || isResized(jump.scale);

/** What to add at each place of a ring so that these steps vanish. If they do not cancel, the rest is spread evenly. */
function undoing(steps: readonly number[]): number[] {
  const added = steps.map((_, at) => (at + 1) * mean(steps) - sum(steps.slice(0, at + 1)));
  return added.map((each) => each - median(added));
}

/** Takes the jumps out from between the looks, and leaves their gradual turn. */
export function evenOutLooks(rendered: RenderedCells, moving: readonly number[] = LOOK_CELLS): Edit {
  const jumps = LOOK_CELLS.map((cell) =>
    jumpBetween(rendered[neighboursIn(LOOK_CELLS, cell)[0]], rendered[cell]),
  );
  const beyond = (step: number, most: number): number => (Math.abs(step) > most ? step : 0);
  const shifts = (axis: 'dx' | 'dy'): number[] =>
    undoing(jumps.map((jump) => beyond(jump?.[axis] ?? 0, MOST_SHIFT_PX / 2)));
  const [dx, dy] = [shifts('dx'), shifts('dy')];
  const growth = undoing(jumps.map((jump) => beyond(Math.log(jump?.scale ?? 1), Math.log(MOST_SCALE))));
  return changeFrames(moving, (frame, cell) => {
    const [shape, at] = [shapeOfCell(rendered[cell]), LOOK_CELLS.indexOf(cell)];
    return shape ? refitted(frame, aboutFeet(shape, Math.exp(growth[at]), dx[at], dy[at])) : frame;
  });
}
