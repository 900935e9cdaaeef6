import type { ReactNode } from 'react';
import { rowName } from '../../atlas/rows';
import { say } from '../../messages';
import { usePetRows, useRendered } from '../page/hooks';
import { CellCanvas } from './CellCanvas';
import { useLoopingCell } from './usePlayback';

export function LoopingRow({ row }: { readonly row: number }): ReactNode {
  const cell = useLoopingCell(row);
  const rendered = useRendered(({ cells }) => cells[cell]);
  return (
    <figure className="tile">
      <CellCanvas cell={rendered} data-backdrop="chosen" />
      <figcaption>{say(rowName(usePetRows(), row))}</figcaption>
    </figure>
  );
}
