// Where a pet's head is, from its outline alone: the highest part that is thick. Ears and antennae are thin.
import { range } from 'es-toolkit';
import { leastBy, shareOf } from '../../helpers/lists';
import { greatest } from '../../helpers/numbers';
import { contains, turnedAbout } from '../../pixels/geometry';
import { wholeOf, type Pixels, type Point } from '../../pixels/pixels';
import { inverted, stamp, touchesEdge, visibleStencil, type Stencil } from '../../pixels/regions';
import { regionsIn } from '../../pixels/stencils';

interface Head extends Point {
  readonly radius: number;
  /** The top of the head itself, between its ears. */
  readonly crown: Point;
}

/** As shares of the body's thickest part. A head that is thinner than the first must be a ball on a neck, which no ear is. */
const LEAST_THICKNESS = { any: 0.52, ball: 0.3 };
const BALL = { clearance: 1.35, mostCovered: 0.2 };

/** The radius of the largest disc about each pixel that lies wholly in the figure. */
function depthsOf(figure: Stencil): Float32Array {
  const { width, height, data } = figure;
  const isInside = (x: number, y: number): boolean =>
    x >= 0 && y >= 0 && x < width && y < height && data[y * width + x] === 1;
  const rim = range(data.length)
    .map((pixel) => ({ x: pixel % width, y: Math.floor(pixel / width) }))
    .filter(
      ({ x, y }) =>
        isInside(x, y) &&
        !(isInside(x - 1, y) && isInside(x + 1, y) && isInside(x, y - 1) && isInside(x, y + 1)),
    );
  return Float32Array.from(data, (isSet, pixel) => {
    const [x, y] = [pixel % width, Math.floor(pixel / width)];
    let least = isSet ? Infinity : 0;
    for (let at = 0; at < rim.length && least > 0; at++)
      least = Math.min(least, (rim[at].x - x) ** 2 + (rim[at].y - y) ** 2);
    return isSet ? Math.sqrt(least) + 0.5 : 0;
  });
}

/** In cell pixels. Null if nothing is solid. */
export function headOf(pixels: Pixels): Head | null {
  const figure = visibleStencil(pixels, 127);
  // A gap between spectacles, or inside a line drawing, is still head.
  for (const hole of regionsIn(inverted(figure), 'sides'))
    if (!touchesEdge(hole, figure)) stamp(figure, hole.runs);
  const depths = depthsOf(figure);
  const discs = range(depths.length)
    .filter((pixel) => depths[pixel] > 0)
    .map((pixel) => ({
      x: (pixel % pixels.width) + 0.5,
      y: Math.floor(pixel / pixels.width) + 0.5,
      radius: depths[pixel],
    }));
  if (discs.length === 0) return null;
  const thickest = greatest(discs.map(({ radius }) => radius));
  const isBall = ({ x, y, radius }: (typeof discs)[number]): boolean =>
    shareOf(range(0, 360, 10), (degrees) => {
      const point = turnedAbout({ x, y: y - BALL.clearance * radius }, { x, y }, degrees);
      return (
        contains(wholeOf(figure), point) &&
        figure.data[Math.floor(point.y) * figure.width + Math.floor(point.x)] === 1
      );
    }) <= BALL.mostCovered;
  const thick = discs.filter(
    (disc) =>
      disc.radius >= LEAST_THICKNESS.any * thickest ||
      (disc.radius >= LEAST_THICKNESS.ball * thickest && isBall(disc)),
  );
  // Of discs that reach about as high, the largest is the head, and the others are its corners.
  const head = leastBy(thick, ({ y, radius }) => y - 1.45 * radius);
  return { ...head, crown: { x: head.x, y: head.y - head.radius } };
}
