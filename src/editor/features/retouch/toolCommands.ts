import {
  ChevronLeft,
  ChevronRight,
  CircleOff,
  Crosshair,
  Eraser,
  Ghost,
  History,
  Lasso,
  MousePointer2,
  Paintbrush,
  PaintBucket,
  Pencil,
  PersonStanding,
  Pipette,
  Spline,
  Wand,
  type LucideIcon,
} from 'lucide-react';
import { firstCellOf } from '../../../atlas/grid';
import { neighboursOf } from '../../../atlas/rows';
import type { Command, Editor } from '../../model/editor';
import { isPainting, type Tool } from '../../model/tools';
import { prepareBlank } from '../../model/verbs/blank';

const cellInHand = (editor: Editor): number =>
  editor.camera.state.openedCell ?? editor.view.state.cells.at(-1) ?? firstCellOf(editor.view.state.row);

/** A tool works close up, so choosing one opens the cell. */
function choose(tool: Tool, icon: LucideIcon, key: string): Command {
  const run = async (editor: Editor): Promise<void> => {
    editor.tools.set({ tool });
    if (tool !== 'move' && editor.camera.state.openedCell === null)
      editor.camera.openCell(cellInHand(editor));
    if (tool !== 'move') editor.view.showTab('inspector');
    if (tool !== 'move') editor.view.set({ layer: null });
    // The eyedropper hands over to the pencil.
    if (isPainting(tool) || tool === 'eyedropper') await prepareBlank(editor);
  };
  return {
    label: `tool.${tool}`,
    icon,
    keys: [key],
    isOn: (editor) => editor.tools.state.tool === tool,
    run,
  };
}

function toggle(name: 'showsSilhouette' | 'showsTrail', icon: LucideIcon): Command {
  return {
    label: `tool.${name}`,
    icon,
    isOn: (editor) => editor.tools.state[name],
    run: (editor) => editor.tools.set((tools) => ({ [name]: !tools[name] })),
  };
}

export const toolCommands = {
  move: choose('move', MousePointer2, 'V'),
  pose: choose('pose', PersonStanding, 'J'),
  lasso: choose('lasso', Lasso, 'Q'),
  wand: choose('wand', Wand, 'A'),
  paint: choose('paint', Pencil, 'P'),
  brush: choose('brush', Paintbrush, 'N'),
  fill: choose('fill', PaintBucket, 'G'),
  erase: choose('erase', Eraser, 'E'),
  restore: choose('restore', History, 'R'),
  piece: choose('piece', CircleOff, 'W'),
  eyedropper: choose('eyedropper', Pipette, 'I'),
  landmark: choose('landmark', Crosshair, 'L'),
  silhouette: toggle('showsSilhouette', Ghost),
  trail: toggle('showsTrail', Spline),
} satisfies Record<string, Command>;

const isOpen = (editor: Editor): boolean => editor.camera.state.openedCell !== null;
const openNeighbour =
  (side: number) =>
  (editor: Editor): void =>
    editor.camera.openCell(neighboursOf(editor.project, cellInHand(editor)).at(side) ?? cellInHand(editor));

export const cellCommands = {
  previous: {
    label: 'command.previousCell',
    icon: ChevronLeft,
    keys: ['PageUp'],
    isEnabled: isOpen,
    run: openNeighbour(0),
  },
  next: {
    label: 'command.nextCell',
    icon: ChevronRight,
    keys: ['PageDown'],
    isEnabled: isOpen,
    run: openNeighbour(1),
  },
} satisfies Record<string, Command>;
