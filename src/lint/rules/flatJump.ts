import { clamp, median } from 'es-toolkit';
import { changeFrames, moved } from '../../atlas/edits/placement';
import { ROOM } from '../../atlas/grid';
import type { Edit } from '../../atlas/project';
import { greatest, smallest } from '../../helpers/numbers';
import { msg } from '../../messages';
import { jumpArc } from '../../motion/steady/lifts';
import { placing } from '../artFixes';
import { bodyMarks, feetOf, rowNamed, type DrawnRow } from '../rows';
import { defineRule } from '../rule';

/** ChatGPT's validate_pet_quality.py asks for this much. */
const LEAST_LIFT_PX = 8;

/** As high as there is room for, within these. The whole pet shrinks if even the lower one does not fit. */
const LIFT_PX = { least: 14, most: 28 };

/** Stands each pose on idle's ground, and lifts it along an arc. */
function restoreJump({ indices, shapes }: DrawnRow, idle: DrawnRow): Edit {
  const [groundY, arc] = [median(idle.shapes.map(feetOf)), jumpArc(shapes.length)];
  const headroom = shapes.map((shape, at) =>
    arc[at] > 0 ? (groundY - (feetOf(shape) - shape.box.y) - ROOM.y) / arc[at] : Infinity,
  );
  const peak = clamp(smallest(headroom), LIFT_PX.least, LIFT_PX.most);
  return changeFrames(indices, (frame, cell) => {
    const at = indices.indexOf(cell);
    return moved(frame, 0, Math.ceil(groundY - peak * arc[at] - feetOf(shapes[at])));
  });
}

export const flatJump = defineRule({
  id: 'flat-jump',
  byHand: msg('byHand.jump'),
  check: (subject) => {
    const row = rowNamed(subject, 'jumping');
    if (!row || row.cells.length < 3) return [];
    const feet = row.shapes.map(feetOf);
    // The peak lies between take-off and landing. Feet that are highest at both ends are an accident of centring.
    if (
      greatest([feet[0], feet[feet.length - 1], median(feet)]) - smallest(feet.slice(1, -1)) >=
      LEAST_LIFT_PX
    )
      return [];
    const fix = placing(msg('fix.restoreJump'), restoreJump(row, rowNamed(subject, 'idle') ?? row));
    return [
      {
        severity: 'warning',
        message: msg('lint.flatJump'),
        cells: row.indices,
        marks: bodyMarks(subject, row.indices),
        fixes: [fix],
      },
    ];
  },
});
