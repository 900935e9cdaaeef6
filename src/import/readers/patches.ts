// GIF, APNG and WebP all build each frame by laying a patch on the one before.
import { drawLayer } from '../../pixels/blending';
import { areaOf } from '../../pixels/geometry';
import { present } from '../../helpers/lists';
import { createPixels, crop, paste, type Pixels, type Rect, type Size } from '../../pixels/pixels';
import { checkSize, type Clip } from './clip';

export interface Patch extends Rect {
  readonly decode: () => Pixels | Promise<Pixels>;
  readonly blends: boolean;
  /** What becomes of its area before the next patch. */
  readonly then: 'keep' | 'clear' | 'restore';
  /** Null for a patch that is only part of the next frame. */
  readonly durationMs: number | null;
}

export function clipOfPatches(file: string, { width, height }: Size, patches: readonly Patch[]): Clip {
  checkSize(file, { width, height }, patches.length);
  for (const patch of patches) if (areaOf(patch) > 0) checkSize(file, patch, patches.length);
  async function* frames(): AsyncIterable<Pixels> {
    const canvas = createPixels(width, height);
    for (const patch of patches) {
      const before = patch.then === 'restore' ? crop(canvas, patch) : null;
      const pixels = await patch.decode();
      if (patch.blends) drawLayer(canvas, { ...patch, pixels });
      else paste(canvas, pixels, patch.x, patch.y);
      if (patch.durationMs !== null) yield { width, height, data: canvas.data.slice() };
      if (patch.then !== 'keep')
        paste(canvas, before ?? createPixels(patch.width, patch.height), patch.x, patch.y);
    }
  }
  return { width, height, durationsMs: present(patches.map(({ durationMs }) => durationMs)), frames };
}
