// Small copies of figures that have no place yet, standing on one spot, so that they can be compared.
import type { Compositor } from '../atlas/compositor';
import { spreadEvenly } from '../atlas/edits/cells';
import { cropOnCanvas, type Figure } from '../cutout/figure';
import { present } from '../helpers/lists';
import { greatest } from '../helpers/numbers';
import { bottomOf } from '../pixels/geometry';
import { crop, type Pixels } from '../pixels/pixels';

export const PORTRAIT_PX = 96;
/** Of the portrait. The rest is room for a pose that reaches to one side. */
const FILL = 0.72;
/** Enough to show a cycle. */
const MOST_PORTRAITS = 12;

export interface Portrait extends Figure {
  readonly pixels: Pixels;
}

/** They keep their sizes relative to each other. Each has its feet on the bottom edge, and its weight in the middle. */
export async function portraitsOf(all: readonly Figure[], compositor: Compositor): Promise<Portrait[]> {
  const figures = spreadEvenly(all.length, Math.min(all.length, MOST_PORTRAITS)).map((at) => all[at]);
  const scale =
    (FILL * PORTRAIT_PX) / greatest(figures.map(({ shape: { body } }) => Math.max(body.width, body.height)));
  const cells = await compositor.render(
    figures.map((figure) => {
      const [{ name, art, shape }, corner] = [figure, cropOnCanvas(figure)];
      const x = PORTRAIT_PX / 2 + (corner.x - shape.centreX) * scale;
      const y = PORTRAIT_PX + (corner.y - bottomOf(shape.body)) * scale;
      return { name, art, placement: { x, y, scale, flipped: false, crisp: false } };
    }),
  );
  const area = { x: 0, y: 0, width: PORTRAIT_PX, height: PORTRAIT_PX };
  return present(cells).map(({ pixels }, at) => ({ ...figures[at], pixels: crop(pixels, area) }));
}
