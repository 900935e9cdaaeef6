// The jump's height, in pixels before the pet's fit.
import { median } from 'es-toolkit';
import { rowOfAction, standardCells } from '../../atlas/actions';
import { changeFrames, moved } from '../../atlas/edits/placement';
import { inOrder, type Edit } from '../../atlas/project';
import { cellShowing, type RenderedCells } from '../../atlas/renderedCell';
import { makeRoom } from '../../atlas/style/room';
import { shapeOfCell } from '../../cutout/shape';
import { present } from '../../helpers/lists';
import { greatest, smallest } from '../../helpers/numbers';
import { bottomOf } from '../../pixels/geometry';
import { plus } from '../../pixels/vectors';
import { jumpArc } from './lifts';

/** ChatGPT's validate_pet_quality.py asks for this much. */
export const LEAST_LIFT_PX = 8;

const JUMP_CELLS = standardCells(rowOfAction('jumping'));

const feetIn = (bare: RenderedCells, cells: readonly number[]): number[] =>
  present(cells.map((cell) => shapeOfCell(bare[cell]))).map(({ body }) => bottomOf(body));

/** The peak lies between take-off and landing. Feet that are highest at both ends are an accident of centring. */
export function jumpHeightIn(bare: RenderedCells): number | undefined {
  const feet = feetIn(bare, JUMP_CELLS);
  if (feet.length < 3) return undefined;
  return Math.max(0, greatest([feet[0], feet[feet.length - 1], median(feet)]) - smallest(feet.slice(1, -1)));
}

/** How far each of the jump's frames must move down for it to be this high. One that was drawn keeps its own arc. */
function stepsToHeight(bare: RenderedCells, heightPx: number): Map<number, number> {
  const cells = JUMP_CELLS.filter((cell) => shapeOfCell(bare[cell]));
  const feet = feetIn(bare, cells);
  const isDrawn = (jumpHeightIn(bare) ?? 0) >= LEAST_LIFT_PX;
  const lifts = feet.map((y) => greatest(feet) - y);
  const arc = isDrawn ? lifts.map((lift) => lift / greatest(lifts)) : jumpArc(feet.length);
  const groundY = isDrawn ? greatest(feet) : median(feetIn(bare, standardCells(0))) || median(feet);
  return new Map(cells.map((cell, at) => [cell, Math.ceil(groundY - heightPx * arc[at] - feet[at])]));
}

export function liftJump(bare: RenderedCells, heightPx: number): Edit {
  const steps = stepsToHeight(bare, heightPx);
  return changeFrames(JUMP_CELLS, (frame, cell) => moved(frame, 0, steps.get(cell) ?? 0));
}

/** `liftJump`, with the pet fitted afresh to hold it. */
export function setJumpHeight(bare: RenderedCells, heightPx: number): Edit {
  const steps = stepsToHeight(bare, heightPx);
  const lifted = bare.map((art, cell) =>
    art && steps.has(cell)
      ? cellShowing(art.key, {
          pixels: art.sprite,
          offset: plus(art.spriteAt, { x: 0, y: steps.get(cell) ?? 0 }),
        })
      : art,
  );
  return inOrder(liftJump(bare, heightPx), makeRoom(lifted, JUMP_CELLS));
}
