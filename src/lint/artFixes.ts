// Fixes that several rules share. Each changes only the cells that it is given.
import { clamp } from 'es-toolkit';
import { rowName } from '../atlas/actions';
import type { RenderedCell } from '../atlas/compositor';
import { changeFrames } from '../atlas/edits/placement';
import { erasePieces } from '../atlas/edits/retouch';
import { CELL, cellsInRow, rowOf } from '../atlas/grid';
import { inOrder, type Background, type Edit } from '../atlas/project';
import { msg, type Message } from '../messages';
import { refitted } from '../motion/steady/makeSteady';
import { bottomOf, inset, rightOf } from '../pixels/geometry';
import type { Region } from '../pixels/regions';
import { drawnRowsOf, framesText, type DrawnRow } from './rows';
import type { Fix, Report, Subject } from './rule';

export function bringInside({ cells, project }: Subject, indices: readonly number[]): Fix {
  const room = inset(CELL, 2);
  const edit = changeFrames(indices, (frame, cell) => {
    const box = cells[cell]?.box ?? room;
    const scale = Math.min(1, room.width / box.width, room.height / box.height);
    const x = clamp(
      (CELL.width / 2) * (1 - scale),
      room.x - box.x * scale,
      rightOf(room) - rightOf(box) * scale,
    );
    const y = clamp(
      project.baselineY * (1 - scale),
      room.y - box.y * scale,
      bottomOf(room) - bottomOf(box) * scale,
    );
    return refitted(frame, { scale, x, y });
  });
  return { label: msg('fix.bringInside'), safe: false, edit };
}

interface CellPieces {
  readonly cell: number;
  readonly art: RenderedCell;
  readonly pieces: readonly Region[];
}

/** The pieces that `choose` picks in each cell, by row. */
export function piecesByRow(
  subject: Subject,
  choose: (art: RenderedCell, row: DrawnRow) => readonly Region[],
): CellPieces[][] {
  return drawnRowsOf(subject, cellsInRow)
    .map((row) =>
      row.cells
        .map((art, at) => ({ cell: row.indices[at], art, pieces: choose(art, row) }))
        .filter(({ pieces }) => pieces.length > 0),
    )
    .filter((found) => found.length > 0);
}

export function erasing(
  found: readonly CellPieces[],
  safe: boolean,
): Required<Pick<Report, 'cells' | 'marks' | 'fix'>> {
  return {
    cells: found.map(({ cell }) => cell),
    marks: found.map(({ cell, pieces }) => ({ cell, runs: pieces.flatMap(({ runs }) => runs) })),
    fix: {
      label: msg('fix.erase'),
      safe,
      edit: inOrder(...found.map(({ cell, art, pieces }) => erasePieces(cell, art, pieces))),
    },
  };
}

/** Undefined if every frame already has a key, which the artist can change under Cuts and background. */
export function keying(
  { project }: Subject,
  cells: readonly number[],
  background: Background,
): Edit | undefined {
  const unkeyed = cells.filter(
    (cell) => !project.cells[cell]?.art.background?.key && !project.cells[cell]?.art.matte,
  );
  return unkeyed.length > 0
    ? changeFrames(unkeyed, (frame) => ({ ...frame, art: { ...frame.art, background } }))
    : undefined;
}

export const whereIn = (cells: readonly number[]): { row: Message; frames: Message } => ({
  row: rowName(rowOf(cells[0])),
  frames: framesText(cells),
});
