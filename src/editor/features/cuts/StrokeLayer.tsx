import { useState, type PointerEvent as PressEvent, type ReactNode } from 'react';
import type { Stroke } from '../../../atlas/project';
import { distanceBetween } from '../../../pixels/geometry';
import type { Point, Size } from '../../../pixels/pixels';
import { pointIn } from '../../ui/followDrag';

interface Props extends Omit<Stroke, 'path'> {
  readonly size: Size;
  readonly onStroke: (stroke: Stroke) => void;
}

/** Takes the artist's strokes over a picture, and shows the brush and the stroke under way. */
export function StrokeLayer({ size, kind, radius, onStroke }: Props): ReactNode {
  const [path, setPath] = useState<readonly Point[]>([]);
  const [brushAt, setBrushAt] = useState<Point | null>(null);
  const pointOf = (event: PressEvent): Point => pointIn(event.currentTarget, size, event);
  const press = (event: PressEvent): void => {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    setPath([pointOf(event)]);
  };
  const move = (event: PressEvent): void => {
    const [point, last] = [pointOf(event), path.at(-1)];
    setBrushAt(point);
    if (last && distanceBetween(last, point) >= radius / 3) setPath([...path, point]);
  };
  const release = (event: PressEvent): void => {
    if (path.length > 0) onStroke({ kind, radius, path: [...path, pointOf(event)] });
    setPath([]);
  };
  return (
    <svg
      className="stroke-layer"
      data-tone={kind === 'keep' ? 'accent' : 'error'}
      viewBox={`0 0 ${size.width} ${size.height}`}
      aria-hidden
      onPointerDown={press}
      onPointerMove={move}
      onPointerUp={release}
      onPointerCancel={() => setPath([])}
      onPointerLeave={() => setBrushAt(null)}
    >
      {path.length > 0 && (
        <polyline
          points={[path[0], ...path].map(({ x, y }) => `${x},${y}`).join(' ')}
          strokeWidth={2 * radius}
        />
      )}
      {brushAt && <circle cx={brushAt.x} cy={brushAt.y} r={radius} />}
    </svg>
  );
}
