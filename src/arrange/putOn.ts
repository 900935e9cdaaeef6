// Where a thing goes when it is first put on a pet.
import type { Compositor } from '../atlas/compositor';
import type { Edit } from '../atlas/project';
import type { RenderedCell } from '../atlas/renderedCell';
import { addLayer, type Thing } from '../atlas/style/layers';
import type { Figure } from '../cutout/figure';
import { shapeOfCell, sizeOf, type Shape } from '../cutout/shape';
import { stemOf } from '../helpers/paths';
import { headOfCell } from '../motion/tracking/head';
import { bottomOf, centreOf, shifted } from '../pixels/geometry';
import { boundsOf, VISIBLE_ALPHA, type Point, type Rect, type Size } from '../pixels/pixels';
import { shiftBy, type Similarity } from '../pixels/similarity';

export type Perch = 'crown' | 'eyes' | 'neck' | 'above' | 'temple' | 'lap';

/** For each perch: the thing's largest size and its middle, in radii of the head and from the head's middle. */
const PERCHES: Record<Exclude<Perch, 'crown' | 'lap'>, Rect> = {
  eyes: { x: 0, y: 0.05, width: 1.75, height: 1 },
  neck: { x: 0, y: 1.25, width: 1.7, height: 1.3 },
  above: { x: 1.05, y: -1.2, width: 0.8, height: 0.9 },
  temple: { x: 0.85, y: -0.45, width: 0.45, height: 0.55 },
};

const HAT = {
  width: 1.6,
  height: 1.35,
  /** How far it sinks over the head, of its own height. */ mostSunk: 0.3,
};

/** A head that is the whole body would have a hat as large as the pet. As a share of the body's size. */
const MOST_HEAD_RADIUS = 0.36;

/** Where the middle of a thing of this size goes in a cell. */
function spotOn(perch: Perch, size: Size, bare: RenderedCell, crisp: boolean): Similarity {
  const shape = shapeOfCell(bare) as Shape;
  const head = headOfCell(bare) ?? {
    ...centreOf(shape.body),
    radius: sizeOf(shape) / 2,
    crown: { x: shape.centreX, y: shape.body.y },
  };
  const radius = Math.min(head.radius, MOST_HEAD_RADIUS * sizeOf(shape));
  const scaleFor = ({ width, height }: Size): number => {
    const scale = radius * Math.min(width / size.width, height / size.height);
    return crisp && scale >= 1 ? Math.round(scale) : scale;
  };
  if (perch === 'lap') {
    const scale = scaleFor({ width: 2, height: 1.6 });
    return { ...shiftBy({ x: shape.centreX, y: bottomOf(shape.body) - (scale * size.height) / 2 }), scale };
  }
  if (perch !== 'crown') {
    const { x, y, ...most } = PERCHES[perch];
    return {
      ...shiftBy({ x: head.x + x * radius, y: head.crown.y + (1 + y) * radius }),
      scale: scaleFor(most),
    };
  }
  const scale = scaleFor(HAT);
  const sunk = Math.min(HAT.mostSunk * scale * size.height, 0.3 * radius);
  return { ...shiftBy({ x: head.crown.x, y: head.crown.y + sunk - (scale * size.height) / 2 }), scale };
}

/** `at` is where the artist dropped it, in the cell. */
export function putOn(thing: Thing, perch: Perch, cell: number, bare: RenderedCell, at?: Point): Edit {
  return addLayer(thing, cell, bare, { ...spotOn(perch, thing.art.crop, bare, thing.crisp), ...at });
}

/** Cropped to what shows, so that clear space round a picture takes no room. */
export async function thingOf({ name, art, block }: Figure, compositor: Compositor): Promise<Thing> {
  const visible = boundsOf(await compositor.arts.pixelsOf({ name, art }), VISIBLE_ALPHA);
  const crop = visible ? shifted(visible, art.crop.x, art.crop.y) : art.crop;
  return {
    name: stemOf(name),
    art: { ...art, crop },
    crisp: block === 1 && Math.max(crop.width, crop.height) <= LARGEST_CRISP_PX,
    isBehind: false,
    staysReadable: false,
  };
}

/** A larger picture is scaled down to be worn, which pixel art would not survive unsmoothed. */
const LARGEST_CRISP_PX = 40;
