import { median } from 'es-toolkit';
import { sizeOf } from '../../cutout/shape';
import { msg } from '../../messages';
import { bodyMarks, drawnRowsOf, isGrounded, type DrawnRow } from '../rows';
import { defineRule } from '../rule';

/** Of how upright the pet is otherwise. */
const MOST_UPRIGHT = 0.72;

/** Height for its size, so that a row drawn small does not count. */
const uprightness = ({ shapes }: DrawnRow): number =>
  median(shapes.map((shape) => shape.body.height / sizeOf(shape)));

export const sleepyIdle = defineRule({
  id: 'sleepy-idle',
  byHand: msg('byHand.redraw'),
  check: (subject) => {
    const [idle, ...others] = drawnRowsOf(subject).filter(isGrounded);
    if (
      idle?.action !== 'idle' ||
      others.length < 2 ||
      uprightness(idle) > MOST_UPRIGHT * median(others.map(uprightness))
    )
      return [];
    return [
      {
        severity: 'warning',
        message: msg('lint.sleepyIdle'),
        cells: idle.indices,
        marks: bodyMarks(subject, idle.indices),
      },
    ];
  },
});
