// Commands that change what is selected or shown, and never the pet.
import { Layers2, PanelBottom, PanelLeft, PanelRight, ZoomIn, ZoomOut, type LucideIcon } from 'lucide-react';
import { cellBeside, cellsOn } from '../../atlas/board';
import { firstCellOf } from '../../atlas/grid';
import { BACKDROPS } from '../../browser/backdrops';
import { ARROWS } from '../model/arrows';
import type { Command, Editor } from '../model/editor';
import type { PanelName } from '../model/screen';

const ZOOM_STEP = 1.4;

const lastSelected = (editor: Editor): number | undefined => editor.view.state.cells.at(-1);

function selectNeighbour(editor: Editor, dx: number, dy: number): void {
  const from = lastSelected(editor);
  const cell =
    from === undefined
      ? firstCellOf(editor.view.state.row)
      : cellBeside(editor.camera.state.board, from, dx, dy);
  editor.view.inspect([cell]);
  editor.camera.revealCell(cell);
}

function fitTo(editor: Editor, fit: 'whole' | 'width'): void {
  editor.screen.set({ fit });
  editor.view.set({ showsAllActions: false });
  editor.camera.fitSheet();
}

export const VIEWS = ['sheet', 'allActions', 'frame'] as const;
export type ViewName = (typeof VIEWS)[number];

export function showView({ view, camera }: Editor, name: ViewName): void {
  const { openedCell } = camera.state;
  if (name === 'frame')
    return camera.openCell(openedCell ?? view.state.cells.at(0) ?? firstCellOf(view.state.row));
  if (openedCell !== null) camera.fitSheet();
  view.set({ showsAllActions: name === 'allActions' });
}

const showing = (name: ViewName): Command => ({
  label: `view.${name}`,
  keys: [`Digit${VIEWS.indexOf(name) + 1}`],
  run: (editor) => showView(editor, name),
});

export const viewCommands = {
  sheet: showing('sheet'),
  allActions: showing('allActions'),
  frame: showing('frame'),
  selectAll: {
    label: 'command.selectAll',
    keys: ['$mod+A'],
    scope: 'sheet',
    run: (editor) =>
      editor.view.selectCells(
        cellsOn(editor.camera.state.board).filter((cell) => editor.project.cells[cell]),
      ),
  },
  openCell: {
    label: 'command.openCell',
    keys: ['Z'],
    isEnabled: (editor) => lastSelected(editor) !== undefined,
    icon: ZoomIn,
    run: (editor) => editor.camera.openCell(lastSelected(editor) ?? 0),
  },
  back: {
    label: 'command.back',
    keys: ['Escape'],
    scope: 'sheet',
    run: (editor) => {
      if (editor.view.state.layer !== null) editor.view.inspect(editor.view.state.cells);
      else if (editor.camera.state.openedCell === null) editor.view.selectCells([]);
      else editor.camera.fitSheet();
    },
  },
  onionSkin: {
    label: 'command.onionSkin',
    icon: Layers2,
    keys: ['F3'],
    isOn: (editor) => editor.view.state.showsOnionSkin,
    run: (editor) => editor.view.set((view) => ({ showsOnionSkin: !view.showsOnionSkin })),
  },
  backdrop: {
    label: 'command.backdrop',
    run: (editor) =>
      editor.screen.setBackdrop(
        BACKDROPS[(BACKDROPS.indexOf(editor.screen.state.backdrop) + 1) % BACKDROPS.length],
      ),
  },
  zoomIn: {
    label: 'command.zoomIn',
    icon: ZoomIn,
    keys: ['$mod+Equal', '$mod+Shift+Equal'],
    run: (editor) => editor.camera.zoomBy(ZOOM_STEP),
  },
  zoomOut: {
    label: 'command.zoomOut',
    icon: ZoomOut,
    keys: ['$mod+Minus'],
    run: (editor) => editor.camera.zoomBy(1 / ZOOM_STEP),
  },
  actualSize: {
    label: 'command.actualSize',
    keys: ['$mod+Digit0'],
    run: (editor) => editor.camera.zoomTo(1),
  },
  fit: { run: (editor) => fitTo(editor, 'whole'), label: 'command.fit', keys: ['Shift+Digit1'] },
  fitWidth: { run: (editor) => fitTo(editor, 'width'), label: 'command.fitWidth', keys: ['Shift+Digit2'] },
} satisfies Record<string, Command>;

const folding = (name: PanelName, icon: LucideIcon): Command => ({
  label: `fold.${name}`,
  icon,
  run: (editor) => editor.screen.setFolded(name, !editor.screen.state.folded.includes(name)),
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
    run: (editor) => selectNeighbour(editor, dx, dy),
  };
  return [
    { ...command, keys: [`Alt+${key}`] },
    // With nothing to nudge, the plain arrows choose a cell too.
    { ...command, keys: [key], isEnabled: (editor) => editor.view.frames.length === 0 },
  ];
});
