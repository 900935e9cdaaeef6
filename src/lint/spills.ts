// Art that has slipped over its cell's edge goes on in the next cell, where it looks like a stray piece.
import { mean, range } from 'es-toolkit';
import { CELL, COLUMNS, isExtraCell, rowOf } from '../atlas/grid';
import { piecesOf } from '../atlas/pieces';
import { perObject } from '../helpers/perObject';
import { encloses, inset, intersection, shifted } from '../pixels/geometry';
import type { Point } from '../pixels/pixels';
import { clipRuns, forEachPixel, stencilOf, type Region } from '../pixels/regions';
import type { Subject } from './rule';

export interface Spill {
  readonly from: number;
  readonly into: number;
  /** From the corner of `from` to that of `into`. */
  readonly offset: Point;
  /** In the cell that they have spilt into. */
  readonly pieces: readonly Region[];
}

const SIDES: readonly Point[] = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
  { x: 0, y: -1 },
];

function spillsInto({ cells }: Subject, into: number): Spill[] {
  const art = cells[into];
  if (!art?.box || isExtraCell(into) || encloses(inset(CELL, 1), art.box)) return [];
  return SIDES.flatMap((side): Spill[] => {
    const from = into - side.x - side.y * COLUMNS;
    const source = !isExtraCell(from) && rowOf(from) === rowOf(into) - side.y ? cells[from] : null;
    const offset = { x: side.x * CELL.width, y: side.y * CELL.height };
    const edge = intersection(CELL, shifted(CELL, side.x - offset.x, side.y - offset.y));
    if (!source || !edge) return [];
    // The body's own pixels, just across the line.
    const [body] = piecesOf(source);
    const across = stencilOf(body?.runs ?? [], shifted(CELL, offset.x - side.x, offset.y - side.y));
    const goesOn = ({ runs }: Region): boolean => {
      const joined: number[] = [];
      forEachPixel(clipRuns(runs, edge), CELL.width, (pixel) => joined.push(across.data[pixel]));
      return joined.length > 0 && mean(joined) >= 0.7;
    };
    const pieces = piecesOf(art).slice(1).filter(goesOn);
    return pieces.length > 0 ? [{ from, into, offset, pieces }] : [];
  });
}

export const spillsOf = perObject((subject: Subject): Spill[] =>
  range(subject.cells.length).flatMap((cell) => spillsInto(subject, cell)),
);

export const spiltInto = (subject: Subject, cell: number): Region[] =>
  spillsOf(subject).flatMap(({ into, pieces }) => (into === cell ? pieces : []));
