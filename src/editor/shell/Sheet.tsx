import 'konva/lib/shapes/Image';
import 'konva/lib/shapes/Line';
import 'konva/lib/shapes/Rect';
import { useEffect, useLayoutEffect, useRef, type ReactNode } from 'react';
import { TabPanel, Tabs } from 'react-aria-components';
import { Layer } from 'react-konva';
import { Stage } from 'react-konva/lib/ReactKonvaCore';
import { cellName } from '../../atlas/rows';
import { say, t } from '../../messages';
import { listenForGestures } from '../canvas/gestures/listen';
import { ArtLayers } from '../canvas/layers/ArtLayers';
import { CellAids } from '../canvas/layers/CellAids';
import { BackdropLayer, GuideLayer } from '../canvas/layers/GridLayers';
import { HeldMarks } from '../canvas/layers/HeldMarks';
import { SelectionMarks } from '../canvas/layers/SelectionMarks';
import { SheetScrollbar } from '../canvas/SheetScrollbar';
import { showView, type ViewName } from '../canvas/viewCommands';
import { editor } from '../page/editor';
import { useCamera, usePetRows, useScreen, useView } from '../page/hooks';
import { useTheme } from '../page/theme';
import { paletteFor } from '../parts/palette';
import { Slot } from '../parts/Slot';
import { Soon } from '../ui/Soon';
import { RowBands } from './RowBands';
import './sheet.css';
import { SheetBar, VIEW_PANEL } from './SheetBar';

/** The three views of the pet. The sheet and its opened frame are one canvas. */
export function Sheet(): ReactNode {
  const [showsAll, isClose] = [
    useView((view) => view.showsAllActions),
    useCamera(({ openedCell }) => openedCell !== null),
  ];
  const shown = showsAll ? 'allActions' : isClose ? 'frame' : 'sheet';
  return (
    <section aria-label={t('sheet.label')} className="sheet">
      <Tabs
        className="tabs"
        selectedKey={shown}
        onSelectionChange={(name) => name !== shown && showView(editor, name as ViewName)}
      >
        <SheetBar />
        <TabPanel
          id={shown}
          render={(panel) => <div {...panel} id={VIEW_PANEL} />}
          className={showsAll ? 'all-actions-panel' : 'sheet-body'}
          data-view={shown}
        >
          {showsAll ? (
            <Slot name="allActions" />
          ) : (
            <>
              {!isClose && <RowBands />}
              <Surface />
              <Slot name="overSheet" />
              {!isClose && <SheetScrollbar />}
            </>
          )}
        </TabPanel>
      </Tabs>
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
      editor.camera.resizeViewport({
        width: Math.floor(contentRect.width),
        height: Math.floor(contentRect.height),
      }),
    );
    if (surface.current) observer.observe(surface.current);
    return () => observer.disconnect();
  }, []);
  useEffect(() => (surface.current ? listenForGestures(editor, surface.current) : undefined), []);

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
                <CellAids palette={palette} />
                <HeldMarks palette={palette} />
                <Slot name="onCanvas" palette={palette} />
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
  const pet = usePetRows();
  const cells = useView((view) => view.cells);
  return (
    <p className="visually-hidden" aria-live="polite" data-selected-cells={cells.join()}>
      {cells.length === 1 ? say(cellName(pet, cells[0])) : t('sheet.selected', { count: cells.length })}
    </p>
  );
}
