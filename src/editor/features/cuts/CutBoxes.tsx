import { uniq } from 'es-toolkit';
import { useRef, useState, type KeyboardEvent, type PointerEvent as PressEvent, type ReactNode } from 'react';
import { t } from '../../../messages';
import { rectBetween } from '../../../pixels/geometry';
import type { Point, Rect, Size } from '../../../pixels/pixels';
import { followDrag, pointIn } from '../../ui/followDrag';
import { ARROWS } from '../../model/arrows';
import { dragged, GRIPS, type Grip } from './boxEdits';

interface Props {
  readonly size: Size;
  readonly boxes: readonly Rect[];
  readonly selected: readonly Rect[];
  readonly onChange: (boxes: readonly Rect[], selected: readonly Rect[]) => void;
}

const LEAST_DRAWN_PX = 8;

/** The cuts, drawn over their picture. */
export function CutBoxes({ size, boxes, selected, onChange }: Props): ReactNode {
  const layer = useRef<HTMLDivElement>(null);
  const [draft, setDraft] = useState<{ from: Rect | null; to: Rect } | null>(null);

  function follow(press: PressEvent, from: Rect | null, boxAt: (start: Point, now: Point) => Rect): void {
    press.stopPropagation();
    const pointAt = (event: { clientX: number; clientY: number }): Point =>
      pointIn(layer.current as Element, size, event);
    const start = pointAt(press);
    followDrag(press.nativeEvent, {
      move: (event) => setDraft({ from, to: boxAt(start, pointAt(event)) }),
      drop: (event) => {
        const to = boxAt(start, pointAt(event));
        if (from || Math.min(to.width, to.height) >= LEAST_DRAWN_PX) replace(from, to);
      },
      end: () => setDraft(null),
    });
  }
  const replace = (from: Rect | null, to: Rect): void =>
    onChange([...boxes.filter((box) => box !== from), to], [to]);
  const grab = (box: Rect, grip: Grip) => (press: PressEvent) =>
    follow(press, box, (start, now) => dragged(box, grip, { x: now.x - start.x, y: now.y - start.y }, size));

  function onKey(event: KeyboardEvent, box: Rect): void {
    const arrow = ARROWS[event.key as keyof typeof ARROWS] as readonly [number, number] | undefined;
    if (arrow)
      replace(box, dragged(box, event.shiftKey ? 'se' : 'nesw', { x: 2 * arrow[0], y: 2 * arrow[1] }, size));
    else if (event.key === 'Delete' || event.key === 'Backspace')
      onChange(
        boxes.filter((other) => other !== box && !selected.includes(other)),
        [],
      );
    else return;
    event.preventDefault();
  }
  const place = ({ x, y, width, height }: Rect) => ({
    left: `${(100 * x) / size.width}%`,
    top: `${(100 * y) / size.height}%`,
    width: `${(100 * width) / size.width}%`,
    height: `${(100 * height) / size.height}%`,
  });

  return (
    <div
      ref={layer}
      className="cut-boxes"
      onPointerDown={(press) => {
        onChange(boxes, []);
        follow(press, null, rectBetween);
      }}
    >
      {boxes.map((box, at) => (
        <button
          key={at}
          type="button"
          style={place(draft?.from === box ? draft.to : box)}
          aria-label={t('cuts.cut', { number: at + 1 })}
          aria-pressed={selected.includes(box)}
          onPointerDown={grab(box, 'nesw')}
          onKeyDown={(event) => onKey(event, box)}
          onClick={({ shiftKey, ctrlKey, metaKey }) =>
            onChange(boxes, shiftKey || ctrlKey || metaKey ? uniq([...selected, box]) : [box])
          }
        >
          <b>{at + 1}</b>
          {GRIPS.map((grip) => (
            <i key={grip} data-grip={grip} onPointerDown={grab(box, grip)} />
          ))}
        </button>
      ))}
      {draft && !draft.from && <span style={place(draft.to)} />}
    </div>
  );
}
