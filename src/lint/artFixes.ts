// Fixes that several rules share. Each changes only the cells that it is given.
import { difference } from 'es-toolkit';
import { changeFrames, moved } from '../atlas/edits/placement';
import { erasePieces } from '../atlas/edits/retouch';
import { cellsInRow, ROOM, rowOf } from '../atlas/grid';
import { inOrder, type Background, type Edit, type Frame } from '../atlas/project';
import type { RenderedCell } from '../atlas/renderedCell';
import { rowName } from '../atlas/rows';
import { msg, type Message } from '../messages';
import type { Region } from '../pixels/regions';
import { shiftInside } from './room';
import { drawnRowsOf, framesText, type DrawnRow } from './rows';
import type { Drawn, Fix, Report, Subject } from './rule';
import { spiltInto } from './spills';

export const placing = (label: Message, edit: Edit, placement: Fix['placement'] = 'moves'): Fix => ({
  label,
  edit,
  safe: false,
  placement,
});

/** Slides the frames in, each by the least that it needs. One that is too large is left for the whole pet to make room. */
export function bringInside({ project, styled }: Subject, indices: readonly number[]): Fix {
  const edit = changeFrames(indices, (frame, cell) => {
    const { x, y } = shiftInside(project, styled[cell]?.box ?? ROOM);
    return moved(frame, x, y);
  });
  return { ...placing(msg('fix.bringInside'), edit), mendsSize: true };
}

interface CellPieces {
  readonly cell: number;
  readonly art: RenderedCell;
  readonly pieces: readonly Region[];
}

/** The pieces that `choose` picks in each cell, by row. What has spilt from a neighbour is not the cell's to lose. */
export function piecesByRow(
  subject: Subject,
  choose: (art: RenderedCell, row: DrawnRow) => readonly Region[],
): CellPieces[][] {
  return drawnRowsOf(subject, cellsInRow)
    .map((row) =>
      row.cells
        .map((art, at) => ({
          cell: row.indices[at],
          art,
          pieces: difference(choose(art, row), spiltInto(subject, row.indices[at])),
        }))
        .filter(({ pieces }) => pieces.length > 0),
    )
    .filter((found) => found.length > 0);
}

export function erasing(
  found: readonly CellPieces[],
  safe: boolean,
): Required<Pick<Report, 'cells' | 'marks' | 'fixes'>> {
  return {
    cells: found.map(({ cell }) => cell),
    marks: found.map(({ cell, pieces }) => ({ cell, runs: pieces.flatMap(({ runs }) => runs) })),
    fixes: [
      {
        label: msg('fix.erase'),
        safe,
        edit: inOrder(...found.map(({ cell, art, pieces }) => erasePieces(cell, art, pieces))),
      },
    ],
  };
}

/** Takes each cell's background out of its figure. None for no cells. */
export function keying(backgrounds: ReadonlyMap<number, Background>): Fix[] {
  const goesOn: Fix['goesOn'] = async (project, { pixelsOf, withoutBackground, store }) => {
    const edits = [...backgrounds].map(async ([cell, background]) => {
      const frame = project.cells[cell] as Frame;
      const stored = await store(await withoutBackground(await pixelsOf(frame), background), frame.art.crop);
      return changeFrames([cell], () => ({ ...frame, art: { ...frame.art, stored, background } }));
    });
    return inOrder(...(await Promise.all(edits)))(project);
  };
  return backgrounds.size > 0
    ? [{ label: msg('fix.removeBackground'), safe: false, edit: inOrder(), goesOn }]
    : [];
}

/** For those of the cells that have no key yet. One that has is changed under Cuts and background. */
export const keyingAlike = ({ project }: Subject, cells: readonly number[], background: Background): Fix[] =>
  keying(
    new Map(
      cells.filter((cell) => !project.cells[cell]?.art.background?.key).map((cell) => [cell, background]),
    ),
  );

export const whereIn = ({ project }: Drawn, cells: readonly number[]): { row: Message; frames: Message } => ({
  row: rowName(project, rowOf(cells[0])),
  frames: framesText(cells),
});
