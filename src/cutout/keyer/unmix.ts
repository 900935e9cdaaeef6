// An edge pixel is part figure and part background. `kernels/keying.ts` finds the part, and takes the background's colour out.
import type { Background } from '../../atlas/project';
import { colourDistance, colourOf, isVivid, packed } from '../../pixels/colour';
import { withKernels } from '../../pixels/kernels';
import type { Pixels } from '../../pixels/pixels';
import { forEachPixel, runsOf, stencilWithin } from '../../pixels/regions';
import { isProtected, middleOf, type Key } from './recipe';

/** Blur and JPEG carry the background this far into a figure, unless its recipe says more. */
export const USUAL_BLEND_PX = 3;

/** Softens the edge in place. `depths` holds each pixel's steps from the background, which is already clear. */
export function unmixEdges(pixels: Pixels, depths: Uint8Array, background: Background, key: Key): void {
  const [{ data, width, height }, tone] = [pixels, middleOf(key)];
  const { blendPx = USUAL_BLEND_PX, protect } = background;
  const isFlat = isVivid(tone) && colourDistance(...key) < 40;
  const [from, to] = (isFlat ? [tone, tone] : key).map(packed);
  const source = protect.length > 0 ? data.slice() : data;
  if (protect.length > 0)
    forEachPixel(runsOf(stencilWithin({ width, height, data: depths }, 0, blendPx)), width, (pixel) => {
      if (data[4 * pixel + 3] > 0 && isProtected(background, colourOf(pixels, pixel)))
        source[4 * pixel + 3] = 0;
    });
  withKernels((kernels, bench) => {
    const at = bench.put(data);
    kernels.unmixEdges(
      at,
      bench.put(source),
      width,
      height,
      bench.put(depths),
      blendPx,
      from,
      to,
      isVivid(tone) ? packed(tone) : 0,
    );
    bench.take(at, data);
  });
}
