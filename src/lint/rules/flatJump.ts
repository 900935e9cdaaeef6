import { clamp, median } from 'es-toolkit';
import { fitOf, fittedRect, undone } from '../../atlas/fit';
import { ROOM } from '../../atlas/grid';
import { smallest } from '../../helpers/numbers';
import { msg } from '../../messages';
import { jumpHeightIn, LEAST_LIFT_PX, liftJump } from '../../motion/steady/jumpHeight';
import { jumpArc } from '../../motion/steady/lifts';
import { placing } from '../artFixes';
import { bodyMarks, feetOf, rowNamed, type DrawnRow } from '../rows';
import { defineRule, type Drawn } from '../rule';

/** As high as there is room for, within these. The whole pet shrinks if even the lower one does not fit. */
const LIFT_PX = { least: 14, most: 28 };

function heightThatFits({ project }: Drawn, { shapes }: DrawnRow, idle: DrawnRow): number {
  const [groundY, arc] = [median(idle.shapes.map(feetOf)), jumpArc(shapes.length)];
  const { y: topY } = fittedRect(undone(fitOf(project)), ROOM);
  const headroom = shapes.map((shape, at) =>
    arc[at] > 0 ? (groundY - (feetOf(shape) - shape.box.y) - topY) / arc[at] : Infinity,
  );
  return clamp(smallest(headroom), LIFT_PX.least, LIFT_PX.most);
}

export const flatJump = defineRule({
  id: 'flat-jump',
  byHand: msg('byHand.jump'),
  check: (subject) => {
    const row = rowNamed(subject, 'jumping');
    if (!row || row.cells.length < 3 || (jumpHeightIn(subject.cells) ?? 0) >= LEAST_LIFT_PX) return [];
    const heightPx = heightThatFits(subject, row, rowNamed(subject, 'idle') ?? row);
    return [
      {
        severity: 'warning',
        message: msg('lint.flatJump'),
        cells: row.indices,
        marks: bodyMarks(subject, row.indices),
        fixes: [placing(msg('fix.restoreJump'), liftJump(subject.cells, heightPx))],
      },
    ];
  },
});
