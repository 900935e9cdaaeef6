import { isEqual } from 'es-toolkit';
import { useState, type CSSProperties, type ReactNode } from 'react';
import { copyCells, moveCells, moveToTray, placeFromTray, setCells } from '../../../atlas/edits/cells';
import { posesOfRow } from '../../../atlas/edits/rows';
import { posesOfTake, unplacedTakes } from '../../../atlas/edits/shelf';
import { LOOK_CELLS, lookCellToward, lookDegrees, NEUTRAL_CELL } from '../../../atlas/grid';
import type { Frame } from '../../../atlas/project';
import type { RenderedCell } from '../../../atlas/renderedCell';
import { cellName, neighboursIn } from '../../../atlas/rows';
import { present } from '../../../helpers/lists';
import { msg, say, t } from '../../../messages';
import { isLookJump, jumpBetween, shiftOf } from '../../../motion/lookJump';
import { centreOf, turnedAbout } from '../../../pixels/geometry';
import { sessionCommands } from '../../model/sessionCommands';
import { editor } from '../../page/editor';
import { useFeedback, useProject, useRendered, useRenderedFrame } from '../../page/hooks';
import { CellCanvas } from '../../parts/CellCanvas';
import { CommandButton } from '../../parts/CommandButton';
import { useShortcuts } from '../../parts/useShortcuts';
import { Dialog } from '../../ui/Dialog';
import { clientPoint, dataAt, followDrag } from '../../ui/followDrag';
import './looks.css';
import { LookSteps } from './LookSteps';

const UNDO_COMMANDS = [sessionCommands.undo, sessionCommands.redo];

type Held = { readonly cell: number } | { readonly frame: Frame };

/** Puts what is held in a look's cell. Two looks change places. */
function assign(held: Held, to: number): void {
  const isSwap = 'cell' in held && LOOK_CELLS.includes(held.cell) && to !== NEUTRAL_CELL;
  editor.commit(msg('edit.place'), (project) => {
    if ('cell' in held) return (isSwap ? moveCells : copyCells)([held.cell], [to])(project);
    const position = project.tray.indexOf(held.frame);
    return (position < 0 ? setCells([[to, held.frame]]) : placeFromTray([position], [to]))(project);
  });
}

function dragHeld(press: PointerEvent, held: Held, face: RenderedCell | null): void {
  followDrag(press, {
    move: (event) =>
      editor.showFeedback({
        carried: { cell: face, at: clientPoint(event) },
        targets: present([dataAt(clientPoint(event), 'look')?.value]),
      }),
    drop: (event) =>
      present([dataAt(clientPoint(event), 'look')]).forEach(({ value }) => assign(held, value)),
    end: () => editor.showFeedback({}),
  });
}

export default function LookDial({ onClose }: { readonly onClose: () => void }): ReactNode {
  const project = useProject();
  const cells = useRendered((rendered) => rendered.cells);
  const targets = useFeedback((feedback) => feedback.targets);
  const [held, setHeld] = useState<Held | null>(null);
  const [swept, setSwept] = useState<number | null>(null);
  useShortcuts(UNDO_COMMANDS, 'dialog');
  const heldCell = held && 'cell' in held ? held.cell : null;

  /** Two clicks, in either order. A frame goes to the look, and an empty look takes rather than gives. */
  const choose = (next: Held): void => {
    if (!held || ('frame' in held && 'frame' in next)) return setHeld(isEqual(held, next) ? null : next);
    const isGiver = (each: Held): boolean => 'frame' in each || !!project.cells[each.cell];
    const [from, to] = 'frame' in next || !isGiver(held) ? [next, held] : [held, next];
    if ('cell' in to && isGiver(from) && !isEqual(from, to)) assign(from, to.cell);
    setHeld(isGiver(from) || isEqual(from, to) ? null : next);
  };

  const slot = (cell: number, style?: CSSProperties): ReactNode => (
    <button
      key={cell}
      type="button"
      className="look"
      style={style}
      data-look={cell}
      data-lit={cell === swept || targets?.includes(cell)}
      aria-label={`${say(cellName({ layout: 2 }, cell))}, ${t(cells[cell] ? 'looks.filled' : 'looks.empty')}`}
      aria-pressed={cell === heldCell}
      onKeyDown={({ key }) =>
        (key === 'Delete' || key === 'Backspace') && editor.commit(msg('command.toTray'), moveToTray([cell]))
      }
      onFocus={() => setSwept(cell === NEUTRAL_CELL ? null : cell)}
      onPointerDown={({ nativeEvent }) => cells[cell] && dragHeld(nativeEvent, { cell }, cells[cell])}
      onClick={() => choose({ cell })}
    >
      <CellCanvas cell={cells[cell]} data-backdrop="chosen" />
      <span>
        {cell === NEUTRAL_CELL ? t('sheet.neutral') : t(`looks.facing.${LOOK_CELLS.indexOf(cell) as 0}`)}
      </span>
    </button>
  );
  const sweep = ({
    currentTarget,
    clientX,
    clientY,
  }: {
    currentTarget: Element;
    clientX: number;
    clientY: number;
  }): void => {
    const { x, y } = centreOf(currentTarget.getBoundingClientRect());
    setSwept(Math.hypot(clientX - x, clientY - y) < 24 ? null : lookCellToward(clientX - x, clientY - y));
  };
  const spare = [
    ...project.tray,
    ...unplacedTakes(project).flatMap((take) => posesOfTake(take)),
    ...[0, 1, 2].flatMap((row) => posesOfRow(project, row)),
  ];

  return (
    <Dialog title={t('command.looks')} width="full" onClose={onClose}>
      <div className="looks">
        <div className="look-dial-room">
          <div className="look-dial" onPointerMove={sweep} onPointerLeave={() => setSwept(null)}>
            {LOOK_CELLS.map((cell) => {
              const { x, y } = turnedAbout({ x: 50, y: 7.5 }, { x: 50, y: 50 }, lookDegrees(cell));
              return slot(cell, { left: `${x}%`, top: `${y}%` });
            })}
            <Sweep cell={swept} />
          </div>
        </div>
        <div className="form looks-side">
          <div>
            {UNDO_COMMANDS.map((command) => (
              <CommandButton key={command.label} command={command} />
            ))}
          </div>
          <LookSteps neutral={slot(NEUTRAL_CELL)} />
          <h3 className="section-title">{t('looks.frames')}</h3>
          <p className="field-hint">{t('looks.hint')}</p>
          <div className="look-frames">
            {spare.map((frame, at) => (
              <SpareFrame
                key={at}
                frame={frame}
                isHeld={!!held && 'frame' in held && held.frame === frame}
                onHold={() => choose({ frame })}
              />
            ))}
          </div>
        </div>
      </div>
    </Dialog>
  );
}

function SpareFrame({
  frame,
  isHeld,
  onHold,
}: {
  frame: Frame;
  isHeld: boolean;
  onHold: () => void;
}): ReactNode {
  const cell = useRenderedFrame(frame);
  return (
    <button
      type="button"
      className="look"
      aria-label={frame.name}
      aria-pressed={isHeld}
      onClick={onHold}
      onPointerDown={({ nativeEvent }) => dragHeld(nativeEvent, { frame }, cell)}
    >
      <CellCanvas cell={cell} data-backdrop="chosen" />
    </button>
  );
}

/** The look under the pointer, over a ghost of the one before it, with the jump between them. */
function Sweep({ cell }: { readonly cell: number | null }): ReactNode {
  const cells = useRendered((rendered) => rendered.cells);
  const before = cell === null ? null : cells[neighboursIn(LOOK_CELLS, cell)[0]];
  const jump = cell === null ? null : jumpBetween(before, cells[cell]);
  return (
    <figure className="look-sweep">
      <div data-backdrop="chosen">
        <CellCanvas cell={before} />
        <CellCanvas cell={cells[cell ?? NEUTRAL_CELL]} />
      </div>
      <figcaption className={jump && isLookJump(jump) ? 'field-error' : 'field-hint'}>
        {jump
          ? t('looks.jump', {
              pixels: Math.round(shiftOf(jump)),
              percent: Math.round(100 * Math.abs(jump.scale - 1)),
            })
          : t('looks.sweep')}
      </figcaption>
    </figure>
  );
}
