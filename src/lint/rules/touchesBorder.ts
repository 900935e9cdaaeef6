import { CELL } from '../../atlas/grid';
import { piecesOf } from '../../atlas/pieces';
import type { RenderedCell } from '../../atlas/renderedCell';
import { msg } from '../../messages';
import { encloses, inset } from '../../pixels/geometry';
import type { Rect } from '../../pixels/pixels';
import { regionOf, runsOf, runsOfRect, stamp, stencilOf, type Run } from '../../pixels/regions';
import { bringInside, whereIn } from '../artFixes';
import { faultyFrames } from '../frameFaults';
import { perCell } from '../remember';
import { drawnRowsOf, rowNamed } from '../rows';
import { defineRule, type Report } from '../rule';
import { edgeSliversOf } from '../slivers';
import { spillsOf } from '../spills';

const LEAST_PX = 4;
/** Along this much of the edge, art has been cut off, and moving it in would only hide that. */
const CUT_OFF_PX = 40;
const INSIDE = inset(CELL, 1);

const borderRunsOf = perCell((cell): Run[] => {
  if (!cell.box || encloses(INSIDE, cell.box) || !encloses(CELL, cell.box)) return [];
  const runs = piecesOf(cell)
    .filter((piece) => !edgeSliversOf(cell).includes(piece))
    .flatMap((piece) => piece.runs);
  const border = stencilOf(runs, CELL);
  stamp(border, runsOfRect(INSIDE), 0);
  const touching = runsOf(border);
  return touching.length > 0 && regionOf(touching).area >= LEAST_PX ? touching : [];
});

const fitsIfSlid = (box: Rect | null | undefined): boolean =>
  !box || encloses(INSIDE, { ...box, x: INSIDE.x });

export const touchesBorder = defineRule({
  id: 'touches-border',
  byHand: msg('byHand.inside'),
  check: (subject) =>
    drawnRowsOf(subject).flatMap((row): Report[] => {
      // A frame that has slipped or swollen to the edge is reported for that.
      const explained = [
        ...(row.action
          ? faultyFrames(row).flatMap(({ cell, fault }) =>
              fault !== 'sideways' || fitsIfSlid(subject.styled[cell]?.box) ? [cell] : [],
            )
          : []),
        ...spillsOf(subject).flatMap(({ from, into }) => [from, into]),
      ];
      const marks = row.cells
        .map((art, at) => ({
          cell: row.indices[at],
          runs: borderRunsOf(subject.styled[row.indices[at]] ?? art),
          isAsShipped: true,
        }))
        .filter(({ cell, runs }) => runs.length > 0 && !explained.includes(cell));
      const cells = marks.map(({ cell }) => cell);
      // Unless idle lies on the edge too, as a pet with flat feet does.
      const isAlong = (runs: readonly Run[]): boolean => runs.length > 0 && regionOf(runs).area >= CUT_OFF_PX;
      const isCutOff =
        marks.some(({ runs }) => isAlong(runs)) &&
        !rowNamed(subject, 'idle')?.indices.every((cell) =>
          isAlong(borderRunsOf(subject.styled[cell] as RenderedCell)),
        );
      return cells.length > 0
        ? [
            {
              severity: 'warning',
              message: msg(isCutOff ? 'lint.cutOff' : 'lint.border', whereIn(subject, cells)),
              cells,
              marks,
              needsRoom: true,
              fixes: isCutOff ? [] : [bringInside(subject, cells)],
            },
          ]
        : [];
    }),
});
