import { range } from 'es-toolkit';
import type { ReactNode } from 'react';
import { CELL } from '../../atlas/grid';
import type { RenderedCells } from '../../atlas/renderedCell';
import { cellName } from '../../atlas/rows';
import { leastBy } from '../../helpers/lists';
import { perObject } from '../../helpers/perObject';
import { t } from '../../messages';
import { encloses, rightOf } from '../../pixels/geometry';
import { useProject, useRendered } from '../page/hooks';

/** What was done to the whole pet to make room, and which frame leaves it no more. */
export function RoomNote(): ReactNode {
  const { fit, fillsCell, ...pet } = useProject();
  const tightest = useRendered(({ cells }) => tightestOf(cells));
  if (!fit && !fillsCell) return null;
  const [percent, frame] = [Math.round(100 * (fit?.scale ?? 1)), cellName(pet, tightest)];
  const text =
    percent !== 100
      ? t('style.roomScaled', { percent, frame })
      : fillsCell
        ? t('style.roomFull', { frame })
        : t('style.roomMoved');
  return <p className="field-hint">{text}</p>;
}

/** The cell whose art comes nearest to its top or its sides. All share the ground. */
const tightestOf = perObject((cells: RenderedCells): number =>
  leastBy(range(Math.max(1, cells.length)), (cell) => {
    const box = cells[cell]?.box;
    return box && encloses(CELL, box) ? Math.min(box.y, box.x, CELL.width - rightOf(box)) : Infinity;
  }),
);
