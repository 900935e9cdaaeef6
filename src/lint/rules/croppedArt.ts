import { CELL } from '../../atlas/grid';
import { msg } from '../../messages';
import { encloses } from '../../pixels/geometry';
import { bringInside } from '../artFixes';
import { defineRule } from '../rule';

export const croppedArt = defineRule({
  id: 'cropped-art',
  byHand: msg('byHand.inside'),
  check: (subject) => {
    const cells = subject.styled.flatMap((cell, index) =>
      cell?.box && !encloses(CELL, cell.box) ? [index] : [],
    );
    return cells.length > 0
      ? [
          {
            severity: 'warning',
            message: msg('lint.cropped', { count: cells.length }),
            cells,
            needsRoom: true,
            fixes: [bringInside(subject, cells)],
          },
        ]
      : [];
  },
});
