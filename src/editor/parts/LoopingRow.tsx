import type { ReactNode } from 'react';
import { rowName } from '../../atlas/actions';
import { say } from '../../messages';
import { useRendered, useTracks } from '../page/hooks';
import { CellCanvas } from './CellCanvas';
import { useLoopingCell } from './usePlayback';

export function LoopingRow({ row }: { readonly row: number }): ReactNode {
  const cell = useLoopingCell(row, useTracks());
  const rendered = useRendered(({ cells }) => cells[cell]);
  return (
    <figure className="tile">
      <CellCanvas cell={rendered} data-backdrop="chosen" />
      <figcaption>{say(rowName(row))}</figcaption>
    </figure>
  );
}
