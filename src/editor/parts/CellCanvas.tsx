import type { ComponentProps, ReactNode } from 'react';
import type { RenderedCell } from '../../atlas/renderedCell';
import { PixelsCanvas } from './PixelsCanvas';

interface Props extends Omit<ComponentProps<'canvas'>, 'ref'> {
  readonly cell: RenderedCell | null | undefined;
}

export function CellCanvas({ cell, ...props }: Props): ReactNode {
  return <PixelsCanvas pixels={cell?.pixels} {...props} />;
}
