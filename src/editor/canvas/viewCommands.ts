// Commands that change what is selected or shown, and never the pet.
import { clamp, range } from 'es-toolkit';
import { Layers2, PanelBottom, PanelLeft, PanelRight, ZoomIn, ZoomOut, type LucideIcon } from 'lucide-react';
import { cellCount, columnOf, COLUMNS, rowOf, ROWS } from '../../atlas/grid';
import { BACKDROPS } from '../../browser/backdrops';
import { ARROWS } from '../model/arrows';
import { fitSheet, openCell, revealCell, useCamera, zoomBy, zoomTo } from '../model/camera';
import type { Command } from '../model/command';
import { currentProject } from '../model/document';
import { setBackdrop, setFolded, useScreen, type PanelName } from '../model/screen';
import { inspect, selectCells, selectedFrames, useView } from '../model/view';

const ZOOM_STEP = 1.4;

const lastSelected = (): number | undefined => useView.getState().cells.at(-1);

function selectNeighbour(dx: number, dy: number): void {
  const from = lastSelected();
  const row =
    from === undefined
      ? useView.getState().row
      : clamp(rowOf(from) + dy, 0, ROWS[currentProject().layout] - 1);
  const cell = row * COLUMNS + (from === undefined ? 0 : clamp(columnOf(from) + dx, 0, COLUMNS - 1));
  inspect([cell]);
  revealCell(cell);
}

function fitTo(fit: 'whole' | 'width'): void {
  useScreen.setState({ fit });
  fitSheet();
}

export const viewCommands = {
  selectAll: {
    label: 'command.selectAll',
    keys: ['$mod+A'],
    scope: 'sheet',
    run: () =>
      selectCells(range(cellCount(currentProject().layout)).filter((cell) => currentProject().cells[cell])),
  },
  openCell: {
    label: 'command.openCell',
    keys: ['Z'],
    isEnabled: () => lastSelected() !== undefined,
    icon: ZoomIn,
    run: () => openCell(lastSelected() ?? 0),
  },
  back: {
    label: 'command.back',
    keys: ['Escape'],
    scope: 'sheet',
    run: () => {
      if (useView.getState().layer !== null) inspect(useView.getState().cells);
      else if (useCamera.getState().openedCell === null) selectCells([]);
      else fitSheet();
    },
  },
  onionSkin: {
    label: 'command.onionSkin',
    icon: Layers2,
    keys: ['F3'],
    isOn: () => useView.getState().showsOnionSkin,
    run: () => useView.setState((view) => ({ showsOnionSkin: !view.showsOnionSkin })),
  },
  backdrop: {
    label: 'command.backdrop',
    run: () =>
      setBackdrop(BACKDROPS[(BACKDROPS.indexOf(useScreen.getState().backdrop) + 1) % BACKDROPS.length]),
  },
  zoomIn: {
    label: 'command.zoomIn',
    icon: ZoomIn,
    keys: ['$mod+Equal', '$mod+Shift+Equal'],
    run: () => zoomBy(ZOOM_STEP),
  },
  zoomOut: {
    label: 'command.zoomOut',
    icon: ZoomOut,
    keys: ['$mod+Minus'],
    run: () => zoomBy(1 / ZOOM_STEP),
  },
  actualSize: { label: 'command.actualSize', keys: ['$mod+Digit0'], run: () => zoomTo(1) },
  fit: { run: () => fitTo('whole'), label: 'command.fit', keys: ['Shift+Digit1'] },
  fitWidth: { run: () => fitTo('width'), label: 'command.fitWidth', keys: ['Shift+Digit2'] },
} satisfies Record<string, Command>;

const folding = (name: PanelName, icon: LucideIcon): Command => ({
  label: `fold.${name}`,
  icon,
  run: () => setFolded(name, !useScreen.getState().folded.includes(name)),
});

export const foldCommands = {
  tray: folding('tray', PanelLeft),
  timeline: folding('timeline', PanelBottom),
  side: folding('side', PanelRight),
} satisfies Record<PanelName, Command>;

export const NEIGHBOUR_COMMANDS = Object.entries(ARROWS).flatMap(([key, [dx, dy]]): Command[] => {
  const command: Command = {
    label: 'command.selectNeighbour',
    scope: 'sheet',
    run: () => selectNeighbour(dx, dy),
  };
  return [
    { ...command, keys: [`Alt+${key}`] },
    // With nothing to nudge, the plain arrows choose a cell too.
    { ...command, keys: [key], isEnabled: () => selectedFrames().length === 0 },
  ];
});
