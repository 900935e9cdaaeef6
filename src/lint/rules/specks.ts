import { difference } from 'es-toolkit';
import { rowOf } from '../../atlas/grid';
import { piecesOf } from '../../atlas/pieces';
import { cellsOfRow } from '../../atlas/rows';
import { present } from '../../helpers/lists';
import { msg } from '../../messages';
import { inset, overlaps } from '../../pixels/geometry';
import { clipRuns, type Region } from '../../pixels/regions';
import { erasing, piecesByRow, whereIn } from '../artFixes';
import { perCell } from '../remember';
import { defineRule, type Report } from '../rule';
import { sliversIn } from '../slivers';

/** Of the body's area, so that scaling the pet makes no new ones. It is about 24 px in a full cell. */
const MOST_SHARE = 1 / 750;
/** Nearer than this, it reads as part of what it is beside. */
const LEAST_GAP_PX = 4;
/** Of all the frames. */
const LEAST_STYLE_SHARE = 0.2;

const specksOf = perCell((cell): Region[] => {
  const pieces = piecesOf(cell);
  const large = pieces.filter(({ area }, at) => at === 0 || area > MOST_SHARE * pieces[0].area);
  const isApart = ({ box }: Region): boolean =>
    large.every(
      (other) =>
        !overlaps(other.box, inset(box, -LEAST_GAP_PX)) ||
        clipRuns(other.runs, inset(box, -LEAST_GAP_PX)).length === 0,
    );
  return pieces.filter((piece) => !large.includes(piece) && isApart(piece));
});

export const specks = defineRule({
  id: 'specks',
  byHand: msg('byHand.erase'),
  check: (subject) => {
    const rows = piecesByRow(subject, (art, row) =>
      difference(specksOf(art), sliversIn(row.cells)[row.cells.indexOf(art)]),
    );
    // An effect runs through its row, or through the pet, where dirt is here and there.
    const isStyle = rows.flat().length > LEAST_STYLE_SHARE * present(subject.cells).length;
    return rows.map((found): Report => {
      const erased = erasing(found, false);
      const isEffect = isStyle || found.length > cellsOfRow(subject.project, rowOf(found[0].cell)).length / 2;
      return {
        severity: isEffect ? 'note' : 'warning',
        message: msg('lint.specks', whereIn(subject, erased.cells)),
        ...erased,
      };
    });
  },
});
