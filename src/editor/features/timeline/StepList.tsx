import { inRange } from 'es-toolkit';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { ListBox, ListBoxItem } from 'react-aria-components';
import { isLookRow } from '../../../atlas/actions';
import { holdFor } from '../../../atlas/edits/order';
import { columnOf, lookDegrees, rowOf } from '../../../atlas/grid';
import { holdsOfRow, type Hold } from '../../../atlas/holds';
import { t } from '../../../messages';
import { editor } from '../../page/editor';
import { useFeedback, usePlayhead, useRendered, useView } from '../../page/hooks';
import { CellCanvas } from '../../parts/CellCanvas';
import { followDrag } from '../../ui/followDrag';
import { usePositionSelection } from '../../ui/selection';
import { AddStep } from './AddStep';
import { dragSteps } from './dragSteps';
import { lengthOf, type TimeScale } from './timeScale';
import { holdsAmong, setHolds, stepsIn } from './trackCommands';

interface Props {
  readonly row: number;
  readonly holds: readonly Hold[];
  readonly scale: TimeScale;
}

/** The row's poses in the order that they play, each as wide as it is long. */
export function StepList({ row, holds, scale }: Props): ReactNode {
  const steps = useView((view) => view.steps);
  const isTimed = !isLookRow(row);
  /** While an edge is dragged: the nearest timing that the format can give. */
  const [draft, setDraft] = useState<readonly Hold[] | null>(null);

  const select = (positions: number[]): void => {
    editor.view.selectSteps(stepsIn(holds, positions));
    editor.view.set({ tab: 'inspector' });
    if (!editor.view.state.isPlaying && positions.length === 1)
      editor.view.playhead.set(holds[positions[0]].from);
  };
  const selection = usePositionSelection(holdsAmong(holds, steps), holds.length, select);
  const list = useRef<HTMLDivElement>(null);
  // Items are keyed by position, so focus would stay behind when a frame moves.
  useEffect(() => {
    const focused = document.activeElement;
    if (list.current?.contains(focused) && focused?.ariaSelected !== 'true')
      list.current.querySelector<HTMLElement>('[aria-selected=true]')?.focus();
  }, [steps]);
  const captionOf = (cell: number): string => {
    if (!isTimed) return `${lookDegrees(cell)}°`;
    return rowOf(cell) === row ? String(columnOf(cell) + 1) : `#${cell}`;
  };
  const dragEdge = (press: PointerEvent, position: number): void => {
    const msPerPx = scale.spanMs / (list.current?.parentElement?.clientWidth ?? 1);
    const durationAt = ({ clientX }: PointerEvent): number =>
      holds[position].durationMs + (clientX - press.clientX) * msPerPx;
    followDrag(press, {
      move: (event) => {
        const wantedMs = holds.map((_, at) => (at === position ? durationAt(event) : undefined));
        setDraft(holdsOfRow(holdFor(row, wantedMs)(editor.project), row));
      },
      drop: (event) => setHolds(editor, [position], () => durationAt(event)),
      end: () => setDraft(null),
    });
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
        {holds.map(({ cell, durationMs: committedMs }, position) => {
          const durationMs = draft?.[position]?.durationMs ?? committedMs;
          return (
            <ListBoxItem
              key={position}
              id={position}
              aria-label={captionOf(cell)}
              textValue={captionOf(cell)}
              style={{ width: lengthOf(durationMs, scale) }}
            >
              <HoldFace holds={holds} position={position} caption={captionOf(cell)} durationMs={durationMs} />
              {isTimed && (
                <div
                  className="hold-edge"
                  title={t('timeline.dragToHold')}
                  onPointerDownCapture={(event) => {
                    event.stopPropagation();
                    dragEdge(event.nativeEvent, position);
                  }}
                />
              )}
            </ListBoxItem>
          );
        })}
      </ListBox>
      {isTimed && <AddStep row={row} />}
    </div>
  );
}

interface FaceProps extends Pick<Props, 'holds'> {
  readonly position: number;
  readonly caption: string;
  readonly durationMs: number;
}

function HoldFace({ holds, position, caption, durationMs }: FaceProps): ReactNode {
  const { cell, from, to } = holds[position];
  const isShowing = usePlayhead((playhead) => inRange(playhead, from, to));
  const rendered = useRendered(({ cells }) => cells[cell]);
  const gap = useFeedback(({ stepGap }) =>
    stepGap === from ? 'before' : stepGap === to ? 'after' : undefined,
  );
  return (
    <div
      className="hold"
      data-hold={position}
      data-gap={gap}
      data-showing={isShowing}
      onPointerDownCapture={({ nativeEvent }) => dragSteps(editor, nativeEvent, holds, position, rendered)}
    >
      <CellCanvas cell={rendered} data-backdrop="chosen" />
      <span>
        <b>{caption}</b>
        <small>{t('timeline.milliseconds', { milliseconds: Math.round(durationMs) })}</small>
      </span>
    </div>
  );
}
