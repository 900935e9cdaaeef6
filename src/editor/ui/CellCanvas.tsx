import { useLayoutEffect, useRef, type ComponentProps, type ReactNode } from 'react';
import type { RenderedCell } from '../../atlas/compositor';
import { CELL } from '../../atlas/grid';

interface Props extends Omit<ComponentProps<'canvas'>, 'ref'> {
  readonly cell: RenderedCell | null | undefined;
}

/** One rendered cell, at whatever size CSS gives it. */
export function CellCanvas({ cell, ...props }: Props): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (cell) context?.putImageData(new ImageData(cell.pixels.data, CELL.width, CELL.height), 0, 0);
    else context?.clearRect(0, 0, CELL.width, CELL.height);
  }, [cell]);
  return (
    <canvas
      ref={canvas}
      width={CELL.width}
      height={CELL.height}
      aria-hidden={!props['aria-label']}
      {...props}
    />
  );
}
