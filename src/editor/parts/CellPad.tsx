import { clamp, isEqual } from 'es-toolkit';
import { useState, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { CELL } from '../../atlas/grid';
import type { RenderedCell } from '../../atlas/renderedCell';
import { centreOf } from '../../pixels/geometry';
import type { Point } from '../../pixels/pixels';
import { plus } from '../../pixels/vectors';
import { ARROWS, BIG_NUDGE_PX } from '../model/arrows';
import { pointIn } from '../ui/followDrag';
import { CellCanvas } from './CellCanvas';
import './cellPad.css';

export interface PadHandlers {
  /** Of the brush, in the cell's pixels. */
  readonly size?: number;
  /** A stroke so far. Null once it has ended. */
  readonly onDraft?: (path: readonly Point[] | null) => void;
  readonly onStroke: (path: readonly Point[]) => void;
}

interface Props extends PadHandlers {
  readonly label: string;
  readonly cell: RenderedCell | null | undefined;
  /** A dot that is always there, and that the arrow keys move at once. */
  readonly dot?: Point;
}

const KEY_STEP_PX = 2;

/** One cell, large, to point at or stroke over. The arrow keys move a cursor, and Enter presses there. */
export function CellPad({ label, cell, size = 8, dot, onDraft, onStroke }: Props): ReactNode {
  const [cursor, setCursor] = useState<Point>(centreOf(CELL));
  const [path, setPath] = useState<readonly Point[] | null>(null);
  const shown = path?.at(-1) ?? dot ?? cursor;
  const draft = (next: readonly Point[] | null): void => {
    setPath(next);
    onDraft?.(next);
  };
  const follow = (event: PointerEvent): void => {
    const [point, begins] = [
      plus(pointIn(event.currentTarget, CELL, event), { x: 0.5, y: 0.5 }),
      event.type === 'pointerdown' && event.button === 0,
    ];
    setCursor(point);
    if (begins) event.currentTarget.setPointerCapture(event.pointerId);
    if (begins || (path && !isEqual(point, path.at(-1)))) draft([...(path ?? []), point]);
  };
  const finish = (): void => {
    if (path) onStroke(path);
    draft(null);
  };
  const press = (event: KeyboardEvent): void => {
    const arrow = Object.entries(ARROWS).find(([key]) => key === event.key)?.[1];
    if (!arrow && !['Enter', ' '].includes(event.key)) return;
    event.preventDefault();
    const [dx, dy] = (arrow ?? [0, 0]).map((way) => way * KEY_STEP_PX * (event.shiftKey ? BIG_NUDGE_PX : 1));
    const point = { x: clamp(shown.x + dx, 0, CELL.width), y: clamp(shown.y + dy, 0, CELL.height) };
    setCursor(point);
    if (dot || !arrow) onStroke([point]);
  };
  return (
    <div
      className="cell-pad"
      role="application"
      aria-label={label}
      tabIndex={0}
      data-backdrop="chosen"
      onPointerDown={follow}
      onPointerMove={follow}
      onPointerUp={finish}
      onPointerCancel={() => draft(null)}
      onKeyDown={press}
    >
      <CellCanvas cell={cell} />
      <span
        data-dot={!!dot}
        style={{
          left: `${(100 * shown.x) / CELL.width}%`,
          top: `${(100 * shown.y) / CELL.height}%`,
          width: `${(100 * size) / CELL.width}%`,
        }}
      />
    </div>
  );
}
