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
  X,
  type LucideIcon,
} from 'lucide-react';
import { neighboursOf } from '../../../atlas/actions';
import { COLUMNS } from '../../../atlas/grid';
import { prepareBlank } from '../../model/blank';
import { fitSheet, openCell, useCamera } from '../../model/camera';
import type { Command } from '../../model/command';
import { isPainting, useTools, type Tool } from '../../model/tools';
import { showTab, useView } from '../../model/view';

const cellInHand = (): number =>
  useCamera.getState().openedCell ?? useView.getState().cells.at(-1) ?? useView.getState().row * COLUMNS;

/** A tool works close up, so choosing one opens the cell. */
function choose(tool: Tool, icon: LucideIcon, key: string): Command {
  const run = async (): Promise<void> => {
    useTools.setState({ tool });
    if (tool !== 'move' && useCamera.getState().openedCell === null) openCell(cellInHand());
    if (tool !== 'move') showTab('inspector');
    if (tool !== 'move') useView.setState({ layer: null });
    // The eyedropper hands over to the pencil.
    if (isPainting(tool) || tool === 'eyedropper') await prepareBlank();
  };
  return { label: `tool.${tool}`, icon, keys: [key], isOn: () => useTools.getState().tool === tool, run };
}

function toggle(name: 'showsSilhouette' | 'showsTrail', icon: LucideIcon): Command {
  return {
    label: `tool.${name}`,
    icon,
    isOn: () => useTools.getState()[name],
    run: () => useTools.setState((tools) => ({ [name]: !tools[name] })),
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

const isOpen = (): boolean => useCamera.getState().openedCell !== null;
const openNeighbour = (side: number) => (): void =>
  openCell(neighboursOf(cellInHand()).at(side) ?? cellInHand());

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
  close: { label: 'command.closeCell', icon: X, isEnabled: isOpen, run: fitSheet },
} satisfies Record<string, Command>;
