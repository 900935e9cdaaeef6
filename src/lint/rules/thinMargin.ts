import { CELL, ROOM } from '../../atlas/grid';
import type { RenderedCell } from '../../atlas/renderedCell';
import { msg } from '../../messages';
import { encloses, inset } from '../../pixels/geometry';
import { bringInside, whereIn } from '../artFixes';
import { bodyMarks, drawnRowsOf } from '../rows';
import { defineRule, type Report } from '../rule';

/** Inside the cell, but not inside the room. What touches the edge is `touches-border`'s to report. */
const isTight = ({ box }: RenderedCell): boolean =>
  !!box && encloses(inset(CELL, 1), box) && !encloses(ROOM, box);

export const thinMargin = defineRule({
  id: 'thin-margin',
  byHand: msg('byHand.inside'),
  check: (subject) =>
    drawnRowsOf(subject).flatMap((row): Report[] => {
      const cells = row.indices.filter((cell, at) => isTight(subject.styled[cell] ?? row.cells[at]));
      return cells.length > 0
        ? [
            {
              severity: 'note',
              message: msg('lint.thinMargin', whereIn(subject, cells)),
              cells,
              marks: bodyMarks(subject, cells),
              needsRoom: true,
              fixes: [bringInside(subject, cells)],
            },
          ]
        : [];
    }),
});
