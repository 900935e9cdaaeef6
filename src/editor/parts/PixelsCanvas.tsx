import { useLayoutEffect, useRef, type ComponentProps, type ReactNode } from 'react';
import { CELL } from '../../atlas/grid';
import type { Pixels, Size } from '../../pixels/pixels';

interface Props extends Omit<ComponentProps<'canvas'>, 'ref'> {
  readonly pixels: Pixels | null | undefined;
  /** The size while there are no pixels. */
  readonly size?: Size;
}

/** Pixels, at whatever size CSS gives them. */
export function PixelsCanvas({ pixels, size = CELL, ...props }: Props): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height } = pixels ?? size;
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (pixels) context?.putImageData(new ImageData(pixels.data, width, height), 0, 0);
    else context?.clearRect(0, 0, width, height);
  }, [pixels, width, height]);
  return <canvas ref={canvas} width={width} height={height} aria-hidden={!props['aria-label']} {...props} />;
}
