// The heavy steps of styling a frame. They are pure, so that they can run in any worker.
import { blocksOf, inPalette } from '../../pixels/blocks';
import { matched } from '../../pixels/colourMatch';
import { hardened, outlined, sharpened, shrunk } from '../../pixels/edges';
import {
  bottomOf,
  centreXOf,
  cornersOf,
  inset,
  intersection,
  rectAround,
  shifted,
  unionOf,
} from '../../pixels/geometry';
import { drawOver } from '../../pixels/painting';
import { isPixelArt } from '../../pixels/pixelArt';
import {
  boundsOf,
  createPixels,
  crop,
  mirror,
  wholeOf,
  type Pixels,
  type Point,
  type Rect,
  type Size,
} from '../../pixels/pixels';
import { recoloured } from '../../pixels/recolour';
import { resampleNearest } from '../../pixels/resample';
import { ORIGIN } from '../../pixels/similarity';
import { times } from '../../pixels/vectors';
import { drawSprite, FURTHEST, type Drawing, type Sprite } from '../drawing';
import type { Placement } from '../project';
import { inBlocks, type Finish } from './look';
import { seenThrough } from './regions';
import { drawSnore } from './snore';

type Treatment = Omit<Drawing, 'art'>;

/** Blocks are square, so art is stretched before they are found. */
const stretched = (art: Pixels, { stretch }: Placement): Pixels =>
  stretch
    ? resampleNearest(art, {
        ...ORIGIN,
        width: art.width,
        height: Math.ceil(art.height * stretch),
        scale: 1,
        stretch,
      })
    : art;

/** Retouched art in its colours, and the part of it that this shows. Snapped art has one pixel for each block. */
export function colouredArt(
  art: Pixels,
  { placement, matches = [], colourings = [], snap }: Treatment,
): { pixels: Pixels; part: Rect } {
  const coloured = (pixels: Pixels, hasSoftEdges: boolean, own = colourings): Pixels =>
    own.reduce((before, colouring) => recoloured(before, colouring, hasSoftEdges), pixels);
  const even = matches.reduce(matched, art);
  if (!snap) return { pixels: coloured(even, colourings.length > 0 && !isPixelArt(art)), part: wholeOf(art) };

  const solid = boundsOf(even, 127);
  if (!solid) return { pixels: createPixels(1, 1), part: wholeOf(art) };
  const blocks = inPalette(
    blocksOf(stretched(crop(even, solid), placement), snap.pitch / placement.scale),
    snap.palette,
  );
  const toArt = ({ x, y }: Point): Point => ({
    x: solid.x + (x * solid.width) / blocks.width,
    y: solid.y + (y * solid.height) / blocks.height,
  });
  return { pixels: coloured(blocks, false, colourings.map(seenThrough(toArt))), part: solid };
}

/** A job: colours retouched art, and places it. */
export function drawFrame(art: Pixels, treatment: Treatment): Sprite {
  const [{ pixels, part }, { placement, snap, window }] = [colouredArt(art, treatment), treatment];
  return snap
    ? placedBlocks(pixels, part, art, placement, snap.block)
    : drawSprite(pixels, placement, window);
}

/** Stands `blocks` where the part of the art that they were made from stands. They may have a `margin` round that. The result counts in blocks. */
export function placedBlocks(
  blocks: Pixels,
  part: Rect,
  art: Size,
  placement: Placement,
  block: number,
  margin = 0,
): Sprite {
  const [scale, { stretch = 1, ...even }] = [placement.scale / block, placement];
  const across = placement.flipped ? art.width - centreXOf(part) : centreXOf(part);
  const at = {
    x: Math.round(placement.x / block + across * scale - blocks.width / 2),
    y: Math.round(placement.y / block + bottomOf(part) * scale * stretch) - blocks.height + margin,
  };
  // A frame turns about its whole rectangle, so that is filled out again.
  const whole = {
    x: Math.round(placement.x / block),
    y: Math.round(placement.y / block),
    width: Math.round(art.width * scale),
    height: Math.round(art.height * scale * stretch),
  };
  const area = unionOf([whole, shifted(wholeOf(blocks), at.x, at.y)]);
  const filledOut = crop(placement.flipped ? mirror(blocks) : blocks, shifted(area, -at.x, -at.y));
  const { pixels, offset } = drawSprite(filledOut, {
    ...even,
    ...ORIGIN,
    scale: 1,
    flipped: false,
    crisp: true,
  });
  return { pixels, offset: { x: area.x + offset.x, y: area.y + offset.y } };
}

/** A job: lays a frame and its layers together, from the back to the front, and finishes the whole. */
export function finishSprite(drawn: readonly Sprite[], bodyAt: number, finish: Finish): Sprite {
  const { block, shrink = 0, harden, sharpen, outline, snore } = finish;
  const sprites = snore ? [...drawn, drawSnore(snore)] : drawn;
  const lengthOf = (pixels: number): number => (block ? inBlocks(pixels, block) : pixels);
  const rects = sprites.map(({ pixels, offset }) =>
    shifted(boundsOf(pixels) ?? wholeOf(pixels), offset.x, offset.y),
  );
  const furthest = block
    ? rectAround(cornersOf(FURTHEST).map((corner) => times(corner, 1 / block)))
    : FURTHEST;
  const area = inset(
    intersection(unionOf(rects), furthest) ?? furthest,
    -Math.ceil(lengthOf(outline?.width ?? 0)) - 1,
  );
  const sheets = sprites.map(({ pixels, offset }) => crop(pixels, shifted(area, -offset.x, -offset.y)));
  if (shrink) sheets[bodyAt] = shrunk(sheets[bodyAt], lengthOf(shrink), !!block);
  if (harden) sheets[bodyAt] = hardened(sheets[bodyAt], harden);
  const [back, ...inFront] = block ? sheets.map((sheet) => hardened(sheet, 1)) : sheets;
  let pixels = back;
  for (const sheet of inFront) drawOver(pixels, sheet, 0, 0);
  if (sharpen && !block) pixels = sharpened(pixels, sharpen);
  if (outline)
    pixels = outlined(pixels, {
      ...outline,
      width: lengthOf(outline.width),
      isSquare: outline.isSquare || !!block,
    });
  if (!block) return { pixels, offset: { x: area.x, y: area.y } };
  return {
    pixels: resampleNearest(pixels, {
      ...ORIGIN,
      scale: block,
      width: block * area.width,
      height: block * area.height,
    }),
    offset: { x: block * area.x, y: block * area.y },
  };
}
