import { useCallback } from 'react';
import { dressedIn } from '../../arrange/settleStyle';
import { boardOf, cellsOn } from '../../atlas/board';
import type { Project } from '../../atlas/project';
import type { RenderedCells } from '../../atlas/renderedCell';
import { stepsOfRow } from '../../atlas/timing';
import { editor } from '../page/editor';
import { useComputed } from '../ui/useComputed';

/** The pet in an outfit, whichever it has on. Of its cells, only those of `row` are drawn, if that is given. */
export function useDressed(
  project: Project,
  key: number,
  row?: number,
): { project: Project; cells: RenderedCells } | undefined {
  return useComputed(
    useCallback(
      async (signal: AbortSignal) => {
        const dressed = await dressedIn(project, key, editor.engine.context({ signal }));
        const wanted =
          row === undefined ? cellsOn(boardOf(dressed)) : stepsOfRow(dressed, row).map(({ cell }) => cell);
        const cells = dressed.cells.map(async (_, cell) =>
          wanted.includes(cell) ? editor.compositor.renderCell(dressed, cell) : null,
        );
        return { project: dressed, cells: await Promise.all(cells) };
      },
      [project, key, row],
    ),
  ).value;
}
