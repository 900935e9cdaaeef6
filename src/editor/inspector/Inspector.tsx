import { ChevronRight } from 'lucide-react';
import { memo, useDeferredValue, type ReactNode } from 'react';
import { cellName, rowName } from '../../atlas/actions';
import { wholeRowOf } from '../../atlas/edits/rows';
import { rowOf } from '../../atlas/grid';
import { layerOf } from '../../atlas/style/layers';
import { msg, say, t } from '../../messages';
import { useProject } from '../state/document';
import { inspect, inspectRow, useView } from '../state/view';
import { Button } from '../ui/Button';
import { LayerInspector } from '../wearing/LayerInspector';
import { FrameInspector } from './FrameInspector';
import { PetInspector } from './PetInspector';
import { RowInspector } from './RowInspector';
import './inspector.css';

/** Shows whatever is selected: a worn layer, a row, some frames, or else the pet. */
export function Inspector(): ReactNode {
  // A click is answered on the sheet at once, and its fields are then built in slices.
  return <Inspected cells={useDeferredValue(useView((view) => view.cells))} />;
}

const Inspected = memo(function Inspected({ cells }: { readonly cells: readonly number[] }): ReactNode {
  const row = wholeRowOf(cells);
  const layer = layerOf(
    useProject(),
    useView((view) => view.layer),
  );
  if (layer && cells.length > 0)
    return (
      <div className="form inspector">
        <LayerInspector layer={layer} cell={cells[cells.length - 1]} />
      </div>
    );
  return (
    <div className="form inspector">
      {cells.length > 0 && <Trail cells={cells} isRow={row !== undefined} />}
      {cells.length === 0 ? (
        <PetInspector />
      ) : row === undefined ? (
        <FrameInspector />
      ) : (
        <RowInspector key={row} row={row} />
      )}
    </div>
  );
});

/** The way back up, from a frame to its row and its pet. */
function Trail({ cells, isRow }: { readonly cells: readonly number[]; readonly isRow: boolean }): ReactNode {
  const { layout, details } = useProject();
  const row = rowOf(cells[0]);
  const step = (label: string, go: () => void): ReactNode => (
    <>
      <Button look="quiet small" onPress={go}>
        <span className="one-line">{label}</span>
      </Button>
      <ChevronRight size={12} aria-hidden />
    </>
  );
  const name = isRow
    ? rowName(row)
    : cells.length === 1
      ? cellName(layout, cells[0])
      : msg('sheet.selected', { count: cells.length });
  return (
    <nav className="trail" aria-label={t('inspector.trail')}>
      {step(details.displayName.trim() || t('pet.unnamed'), () => inspect([]))}
      {!isRow &&
        cells.every((cell) => rowOf(cell) === row) &&
        step(t('inspector.row'), () => inspectRow(row))}
      <h2>{say(name)}</h2>
    </nav>
  );
}
