import type { Decoded } from '../atlas/artLoader';
import type { Compositor } from '../atlas/compositor';
import type { Blobs, SourceStore } from '../atlas/sourceStore';

/** What reading brings in besides its result. Nothing holds it until the caller takes it in. */
export interface Cargo {
  readonly blobs: Blobs;
  /** Art that was decoded or cut out on the way. */
  readonly decoded: readonly Decoded[];
}

export const NO_CARGO: Cargo = { blobs: new Map(), decoded: [] };

export function joinCargo(all: readonly Cargo[]): Cargo {
  return {
    blobs: new Map(all.flatMap(({ blobs }) => [...blobs])),
    decoded: all.flatMap(({ decoded }) => decoded),
  };
}

export function takeIn(
  { blobs, decoded }: Cargo,
  into: { sources: SourceStore; compositor: Compositor },
): void {
  into.sources.add(blobs);
  for (const [{ stored }, pixels] of decoded) if (stored) into.sources.addFigure(stored, pixels);
  into.compositor.arts.prime(decoded);
}
