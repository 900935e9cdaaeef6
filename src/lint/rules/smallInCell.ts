import { range } from 'es-toolkit';
import { CELL } from '../../atlas/grid';
import { CELL_MARGIN } from '../../atlas/project';
import { msg } from '../../messages';
import { inset } from '../../pixels/geometry';
import { fillOf, largestScaleIn, refitPet, scaledInPlace } from '../room';
import { rowNamed } from '../rows';
import { defineRule } from '../rule';

const LEAST_FILL = 0.6;
/** Less is not worth resampling for. */
const LEAST_GROWTH = 1.2;

const INSIDE = inset(CELL, CELL_MARGIN);

export const smallInCell = defineRule({
  id: 'small-in-cell',
  byHand: msg('byHand.scale'),
  check: (subject) => {
    const idle = rowNamed(subject, 'idle');
    if (!idle) return [];
    const fill = fillOf(subject.cells);
    const { styled: cells, project } = subject;
    const largest = largestScaleIn(INSIDE, range(cells.length), cells);
    // Pixel art grows by whole pixels.
    const { crisp, scale: now } = project.cells[idle.indices[0]]?.placement ?? { scale: 1 };
    const scale = crisp ? Math.floor(largest * now) / now : Math.floor(100 * largest) / 100;
    if (fill >= LEAST_FILL || scale < LEAST_GROWTH) return [];
    const label = msg('fix.fillCell', { percent: Math.round(100 * (scale - 1)) });
    return [
      {
        severity: 'note',
        message: msg('lint.smallInCell', { percent: Math.round(100 * fill) }),
        cells: idle.indices,
        fixes: [{ label, safe: false, edit: refitPet(scaledInPlace(scale, cells, INSIDE)) }],
      },
    ];
  },
});
