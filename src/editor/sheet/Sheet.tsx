import { useEffect, useLayoutEffect, useRef, type ReactNode } from 'react';
import { Layer } from 'react-konva';
import { Stage } from 'react-konva/lib/ReactKonvaCore';
import { cellName } from '../../atlas/actions';
import { say, t } from '../../messages';
import { NotePins } from '../notes/NotePins';
import { PosePins } from '../puppet/PosePins';
import { useLayout } from '../state/document';
import { useScreen } from '../state/screen';
import { useTheme } from '../state/theme';
import { Soon } from '../ui/Soon';
import { useView } from '../state/view';
import { resizeViewport, useCamera } from './camera';
import { listenForGestures } from './gestures/listen';
import { ArtLayers } from './layers/ArtLayers';
import { CellAids } from './layers/CellAids';
import { FindingMarks } from './layers/FindingMarks';
import { BackdropLayer, GuideLayer } from './layers/GridLayers';
import { HeldMarks } from './layers/HeldMarks';
import { SelectionMarks } from './layers/SelectionMarks';
import { paletteFor } from './palette';
import { RowBands } from './RowBands';
import { SheetBar } from './SheetBar';
import { SheetScrollbar } from './SheetScrollbar';
import 'konva/lib/shapes/Image';
import 'konva/lib/shapes/Line';
import 'konva/lib/shapes/Rect';
import './sheet.css';

export function Sheet(): ReactNode {
  return (
    <section className="sheet" aria-label={t('sheet.label')}>
      <SheetBar />
      <div className="sheet-body">
        <RowBands />
        <Surface />
        <NotePins />
        <SheetScrollbar />
      </div>
      <SelectionStatus />
    </section>
  );
}

function Surface(): ReactNode {
  const surface = useRef<HTMLDivElement>(null);
  const { x, y, zoom, viewport } = useCamera();
  const palette = paletteFor(
    useTheme(),
    useScreen(({ backdrop }) => backdrop),
  );

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) =>
      resizeViewport({ width: Math.floor(contentRect.width), height: Math.floor(contentRect.height) }),
    );
    if (surface.current) observer.observe(surface.current);
    return () => observer.disconnect();
  }, []);
  useEffect(() => (surface.current ? listenForGestures(surface.current) : undefined), []);

  return (
    <div
      ref={surface}
      className="sheet-surface"
      role="application"
      aria-label={t('sheet.cells')}
      tabIndex={0}
      data-keys="sheet"
      data-menu="sheet"
      data-camera={[x, y, zoom].join()}
    >
      {viewport.width > 0 && (
        <Stage {...viewport} listening={false}>
          <BackdropLayer palette={palette} />
          <Soon>
            <ArtLayers />
            <Soon>
              <GuideLayer palette={palette} />
              <Layer listening={false}>
                <SelectionMarks palette={palette} />
                <FindingMarks />
                <CellAids palette={palette} />
                <HeldMarks palette={palette} />
                <PosePins palette={palette} />
              </Layer>
            </Soon>
          </Soon>
        </Stage>
      )}
    </div>
  );
}

/** Says what a screen reader cannot see on the canvas. */
function SelectionStatus(): ReactNode {
  const layout = useLayout();
  const cells = useView((view) => view.cells);
  return (
    <p className="visually-hidden" aria-live="polite" data-selected-cells={cells.join()}>
      {cells.length === 1 ? say(cellName(layout, cells[0])) : t('sheet.selected', { count: cells.length })}
    </p>
  );
}
