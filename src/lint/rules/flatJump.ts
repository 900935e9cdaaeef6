import { median } from 'es-toolkit';
import { greatest, smallest } from '../../helpers/numbers';
import { msg } from '../../messages';
import { restoreJump } from '../../motion/steady/makeSteady';
import { bodyMarks, feetOf, rowNamed } from '../rows';
import { defineRule } from '../rule';

/** ChatGPT's validate_pet_quality.py asks for this much. */
const LEAST_LIFT_PX = 8;

export const flatJump = defineRule({
  id: 'flat-jump',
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
    const fix = { label: msg('fix.restoreJump'), safe: false, edit: restoreJump(row.indices, subject.cells) };
    return [
      {
        severity: 'warning',
        message: msg('lint.flatJump'),
        cells: row.indices,
        marks: bodyMarks(subject, row.indices),
        fix,
      },
    ];
  },
});
