import { ChevronRight } from 'lucide-react';
import { Fragment, memo, useDeferredValue, useLayoutEffect, useRef, type ReactNode } from 'react';
import { wholeRowOf } from '../../../atlas/edits/rows';
import { rowOf } from '../../../atlas/grid';
import { cellName, rowName } from '../../../atlas/rows';
import { layerOf } from '../../../atlas/style/layers';
import { msg, say, t } from '../../../messages';
import { editor } from '../../page/editor';
import { useProject, useView } from '../../page/hooks';
import { Slot } from '../../parts/Slot';
import { Button } from '../../ui/Button';
import { FrameInspector } from './FrameInspector';
import './inspector.css';
import { PetInspector } from './PetInspector';

const kindOf = (cells: readonly number[]): string =>
  cells.length === 0 ? 'pet' : wholeRowOf(editor.project, cells) === undefined ? 'frames' : 'row';

/** Shows whatever is selected: a worn layer, a row, some frames, or else the pet. */
export function Inspector(): ReactNode {
  const selected = useView((view) => view.cells);
  // Another kind of selection has other fields, which are built in slices while the click is answered on the sheet.
  const deferred = useDeferredValue(selected);
  const cells = kindOf(deferred) === kindOf(selected) ? selected : deferred;
  const [top, kind] = [useRef<HTMLDivElement>(null), kindOf(cells)];
  useLayoutEffect(() => {
    const panel = top.current?.parentElement;
    // Or the heading that says what the fields now act on would be out of sight.
    return () => panel?.scrollTo(0, 0);
  }, [top, kind]);
  return (
    <div ref={top} className="form inspector">
      <Inspected cells={cells} />
    </div>
  );
}

const Inspected = memo(function Inspected({ cells }: { readonly cells: readonly number[] }): ReactNode {
  const project = useProject();
  const row = wholeRowOf(project, cells);
  const layer = layerOf(
    project,
    useView((view) => view.layer),
  );
  if (layer && cells.length > 0) return <Slot name="layer" layer={layer} cell={cells[cells.length - 1]} />;
  return (
    <>
      {cells.length > 0 && <Trail cells={cells} isRow={row !== undefined} />}
      {cells.length === 0 ? (
        <PetInspector />
      ) : row === undefined ? (
        <FrameInspector selected={cells} />
      ) : (
        <Fragment key={row}>
          <Slot name="row" row={row} />
          {cells.some((cell) => project.cells[cell]) && <Slot name="placing" selected={cells} />}
          <Slot name="style" scope={{ of: 'row', row }} />
        </Fragment>
      )}
    </>
  );
});

/** The way back up, from a frame to its row and its pet. */
function Trail({ cells, isRow }: { readonly cells: readonly number[]; readonly isRow: boolean }): ReactNode {
  const project = useProject();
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
    ? rowName(project, row)
    : cells.length === 1
      ? cellName(project, cells[0])
      : msg('sheet.selected', { count: cells.length });
  return (
    <nav className="trail" aria-label={t('inspector.trail')}>
      {step(project.details.displayName.trim() || t('pet.unnamed'), () => editor.view.inspect([]))}
      {!isRow &&
        cells.every((cell) => rowOf(cell) === row) &&
        step(t('inspector.row'), () => editor.view.inspectRow(row))}
      <h2>{say(name)}</h2>
    </nav>
  );
}
