import { centreOfPixel, valueAt } from '../../pixels/depths';
import { cornersOf, rectAround, shifted } from '../../pixels/geometry';
import { wholeOf, type Pixels, type Point, type Rect, type Size } from '../../pixels/pixels';
import { createStencil, regionOf, stencilOf, type Run, type Stencil } from '../../pixels/regions';
import { cropBytes, stencilWhere } from '../../pixels/stencils';
import { minus, plus } from '../../pixels/vectors';
import { fromSketch, toSketch } from './mesh';
import type { Rig } from './poseSchema';

/** A picture of a frame's art, and the part of the source that it covers. */
export interface Covering {
  readonly pixels: Pixels;
  readonly area: Rect;
}

export const pointsIn =
  ({ pixels, area }: Covering) =>
  ({ x, y }: Point): Point => ({
    x: ((x - area.x) * pixels.width) / area.width,
    y: ((y - area.y) * pixels.height) / area.height,
  });

/** Between a rig's sketch and a picture of the same drawing. */
export interface Lens {
  readonly toPicture: (point: Point) => Point;
  readonly fromPicture: (point: Point) => Point;
  /** Pixels of the picture for each of the sketch. */
  readonly scale: number;
}

export function lensOf(covering: Covering, { space }: Rig): Lens {
  const { pixels, area } = covering;
  return {
    toPicture: (point) => pointsIn(covering)(fromSketch(space, point)),
    fromPicture: ({ x, y }) =>
      toSketch(space, {
        x: area.x + (x * area.width) / pixels.width,
        y: area.y + (y * area.height) / pixels.height,
      }),
    scale: pixels.width / area.width / space.scale,
  };
}

export function stencilThrough({ fromPicture, toPicture }: Lens, runs: readonly Run[], size: Size): Stencil {
  if (runs.length === 0) return createStencil(size);
  const { box } = regionOf(runs);
  const [own, area] = [stencilOf(runs, box), rectAround(cornersOf(box).map(toPicture))];
  const part = stencilWhere(
    area,
    (pixel) => valueAt(own, minus(fromPicture(plus(centreOfPixel(area, pixel), area)), box)) > 0,
  );
  return cropBytes(part, shifted(wholeOf(size), -area.x, -area.y));
}

/**
 * Art that is ready to be posed. Pixel art has one pixel for each block. Smooth art has been through the one filter
 * that shrinks it, at full size, and is kept at twice the fineness that it will be drawn at, so that it can be read anywhere.
 */
export interface Prepared extends Covering {
  /** How many of its pixels an edge is wide, once it is drawn. Pixel art has 0. */
  readonly softness: number;
  /** How wide its filter was, in the source's pixels. */
  readonly spread: number;
}
