// Where a pet's head is, from its outline alone: the highest part that is thick. Ears and antennae are thin.
import { range, sortBy } from 'es-toolkit';
import { withOverhang, type RenderedCell } from '../../atlas/renderedCell';
import { leastBy, shareOf } from '../../helpers/lists';
import { greatest } from '../../helpers/numbers';
import { depthsOf } from '../../pixels/depths';
import { contains, turnedAbout } from '../../pixels/geometry';
import { wholeOf, type Pixels, type Point } from '../../pixels/pixels';
import { visibleStencil } from '../../pixels/regions';
import { withoutHoles } from '../../pixels/stencils';
import { plus } from '../../pixels/vectors';

export interface Disc extends Point {
  readonly radius: number;
}

interface Head extends Disc {
  /** The top of the head itself, between its ears. */
  readonly crown: Point;
}

/** As shares of the body's thickest part. A head that is thinner than the first must be a ball on a neck, which no ear is. */
const LEAST_THICKNESS = { any: 0.52, ball: 0.3 };
const BALL = { clearance: 1.35, mostCovered: 0.2 };

/** Null if nothing is solid. */
export function headOf(pixels: Pixels): Head | null {
  // A gap between spectacles, or inside a line drawing, is still head.
  const figure = withoutHoles(visibleStencil(pixels, 127));
  const depths = depthsOf(figure).data;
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
  // Of discs that reach about as high, the largest is the head, and the others are its corners.
  const rankOf = ({ y, radius }: (typeof discs)[number]): number => y - 1.45 * radius;
  const plain = leastBy(
    discs.filter(({ radius }) => radius >= LEAST_THICKNESS.any * thickest),
    rankOf,
  );
  const higher = discs.filter(
    (disc) => disc.radius >= LEAST_THICKNESS.ball * thickest && rankOf(disc) < rankOf(plain),
  );
  const head = sortBy(higher, [rankOf]).find(isBall) ?? plain;
  return { ...head, crown: { x: head.x, y: head.y - head.radius } };
}

export function headOfCell(cell: RenderedCell): Head | null {
  const { pixels, offset } = withOverhang(cell);
  const head = headOf(pixels);
  return head && { ...head, ...plus(head, offset), crown: plus(head.crown, offset) };
}
