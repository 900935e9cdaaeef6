// An edge pixel is part figure and part backdrop. `kernels/matting.ts` finds the part, against whatever backdrop is beside it.
import { withKernels } from '../../pixels/kernels';
import type { Pixels } from '../../pixels/pixels';
import { createStencil, measureSteps, runsOf, stamp, takeStencil, type Stencil } from '../../pixels/regions';
import { USUAL_BLEND_PX } from '../keyer/unmix';
import type { Matte } from './matte';

/** The opacity of each pixel of `figure`, whose outline lies at the outside of a blend that is `blendPx` wide. */
export function softEdge({ data, width, height }: Pixels, figure: Stencil, blendPx: number): Matte {
  const solid = createStencil(figure);
  stamp(solid, runsOf(figure), 255);
  return withKernels((kernels, bench) => {
    const [depths, matte] = [measureSteps(figure, 'outside', bench), bench.put(solid.data)];
    kernels.softEdge(
      bench.put(data),
      width,
      height,
      depths,
      blendPx,
      Math.ceil(blendPx / USUAL_BLEND_PX),
      bench.put(data),
      matte,
    );
    return takeStencil(bench, matte, figure);
  });
}
