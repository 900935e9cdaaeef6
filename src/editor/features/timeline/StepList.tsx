import { Plus } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { ListBox, ListBoxItem } from 'react-aria-components';
import { actionOfRow, cellName, rowOfAction, type Action } from '../../../atlas/actions';
import { addStep } from '../../../atlas/edits/tracks';
import { cellsInRow, columnOf, lookDegrees, rowOf } from '../../../atlas/grid';
import { stepsOfRow } from '../../../atlas/timing';
import { msg, say, t } from '../../../messages';
import { editor } from '../../page/editor';
import { useFeedback, useLayout, usePlayhead, useRendered, useTracks, useView } from '../../page/hooks';
import { CellCanvas } from '../../parts/CellCanvas';
import { Button } from '../../ui/Button';
import { Menu, MenuItem } from '../../ui/Menu';
import { usePositionSelection } from '../../ui/selection';
import { dragSteps } from './dragSteps';

/** The row's frames in the order that they play. */
export function StepList({ row }: { readonly row: number }): ReactNode {
  const tracks = useTracks();
  const selected = useView((view) => view.steps);
  const action = actionOfRow(row);
  const steps = stepsOfRow(row, tracks);

  const select = (positions: number[]): void => {
    editor.view.selectSteps(positions);
    editor.view.set({ tab: 'inspector' });
    if (!editor.view.state.isPlaying && positions.length === 1) editor.view.playhead.set(positions[0]);
  };
  const selection = usePositionSelection(selected, steps.length, select);
  const list = useRef<HTMLDivElement>(null);
  // Items are keyed by position, so focus would stay behind when a frame moves.
  useEffect(() => {
    const focused = document.activeElement;
    if (list.current?.contains(focused) && focused?.ariaSelected !== 'true')
      list.current.querySelector<HTMLElement>('[aria-selected=true]')?.focus();
  }, [tracks, selected]);
  const captionOf = (cell: number): string => {
    if (!action) return `${lookDegrees(cell)}°`;
    return rowOf(cell) === row ? String(columnOf(cell) + 1) : `#${cell}`;
  };

  return (
    <div className="steps">
      <ListBox
        key={row}
        aria-label={t('timeline.frames')}
        orientation="horizontal"
        selectionMode="multiple"
        selectionBehavior="replace"
        ref={list}
        {...selection}
      >
        {steps.map(({ cell }, position) => (
          <ListBoxItem key={position} id={position} className="tile-slot" textValue={captionOf(cell)}>
            <StepFace cell={cell} position={position} caption={captionOf(cell)} />
          </ListBoxItem>
        ))}
      </ListBox>
      {action && <AddStep action={action} />}
    </div>
  );
}

function StepFace({
  cell,
  position,
  caption,
}: {
  cell: number;
  position: number;
  caption: string;
}): ReactNode {
  const isShowing = usePlayhead((playhead) => playhead === position);
  const rendered = useRendered(({ cells }) => cells[cell]);
  const gap = useFeedback(({ stepGap }) =>
    stepGap === position ? 'before' : stepGap === position + 1 ? 'after' : undefined,
  );
  return (
    <div
      className="tile"
      data-step={position}
      data-gap={gap}
      onPointerDownCapture={({ nativeEvent }) => dragSteps(editor, nativeEvent, position, rendered)}
    >
      <CellCanvas cell={rendered} data-backdrop="chosen" />
      <span data-showing={isShowing}>{caption}</span>
    </div>
  );
}

function AddStep({ action }: { readonly action: Action }): ReactNode {
  const layout = useLayout();
  const cells = useRendered((rendered) => rendered.cells);
  const drawn = cellsInRow(rowOfAction(action)).filter((cell) => cells[cell]);
  const trigger = (
    <Button look="add-step" icon={Plus} aria-label={t('timeline.add')} isDisabled={drawn.length === 0} />
  );
  return (
    <Menu trigger={trigger} className="menu step-menu">
      {drawn.map((cell) => (
        <MenuItem
          key={cell}
          className="tile"
          aria-label={say(cellName(layout, cell))}
          onAction={() => editor.commit(msg('timeline.add'), addStep(action, cell))}
        >
          <CellCanvas cell={cells[cell]} data-backdrop="chosen" />
          <span>{columnOf(cell) + 1}</span>
        </MenuItem>
      ))}
    </Menu>
  );
}
