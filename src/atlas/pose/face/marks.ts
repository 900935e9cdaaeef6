// A blush, a tear and a drop of sweat. Each lies on the head, so that no check takes it for a stray.
import { ramp, stepsOver } from '../../../helpers/numbers';
import type { Colour } from '../../../pixels/colour';
import { centreOfPixel, pixelsRound } from '../../../pixels/depths';
import { alphaAt, type Pixels, type Point } from '../../../pixels/pixels';
import { between, lengthOf, minus } from '../../../pixels/vectors';
import type { MARKS } from '../kinds';
import { isSkinAt, nearestIn, paintOver, paintShape, type Ink } from './ink';
import type { Face } from './readFace';

const WATER: Colour = [150, 215, 255];
const GLINT: Colour = [255, 255, 255];
const PINK: Colour = [255, 110, 130];

function drawDrop(picture: Pixels, ink: Ink, middle: Point, radius: number): void {
  const depthAt = ({ x, y }: Point): number =>
    y > -0.5 * radius ? radius - Math.hypot(x, y) : 0.5 * (2 * radius + y) - 0.87 * Math.abs(x);
  const [place, weight] = [{ ...middle, reach: 2.5 * radius }, Math.min(0.7 * ink.weight, 0.4 * radius)];
  paintShape(picture, ink, place, ink.line, (point) => depthAt(point) + weight);
  paintShape(picture, ink, place, WATER, depthAt);
  paintShape(picture, ink, place, GLINT, ({ x, y }) => 0.28 * radius - Math.hypot(x + 0.3 * radius, 0.7 * y));
}

type Mark = (pieces: readonly Pixels[], face: Face, place: NonNullable<Face['place']>) => void;

export const DRAW_MARK: Record<(typeof MARKS)[number], Mark> = {
  blush(pieces, { eyes, ink, skinPiece }, { span }) {
    const picture = pieces[skinPiece];
    for (const { x, y, radiusY, outward, skin } of eyes.filter((eye) => eye.outward !== 0)) {
      const cheek = { x: x + 0.1 * span * outward, y: y + radiusY + 0.08 * span };
      for (const pixel of pixelsRound(picture, cheek, 0.3 * span)) {
        const off = minus(centreOfPixel(picture, pixel), cheek);
        const share = ramp(lengthOf({ x: off.x, y: 1.9 * off.y }), 0.27 * span, 0.1 * span);
        const isCheek = skin ? isSkinAt(picture, pixel, skin, 50) : picture.data[4 * pixel + 3] === 255;
        if (isCheek && !ink.palette) paintOver(picture, pixel, PINK, 0.42 * share);
        else if (isCheek && share > 0.7) paintOver(picture, pixel, nearestIn(ink, [255, 170, 175]), 1);
      }
    }
  },

  tear(pieces, { eyes, ink, skinPiece }, { span }) {
    const eye = eyes.at(0);
    const radius = Math.max(1, 0.1 * span);
    if (eye)
      drawDrop(
        pieces[Math.max(skinPiece, eye.piece)],
        ink,
        { x: eye.x + 0.6 * eye.radiusX * (eye.outward || -1), y: eye.y + 0.65 * eye.radiusY + 1.6 * radius },
        radius,
      );
  },

  /** At the temple, or as near to it as the head reaches. */
  sweat(pieces, { ink, frontPiece }, { span, ...middle }) {
    const temple = { x: middle.x + 1.1 * span, y: middle.y - 0.55 * span };
    const isOnHead = (point: Point): boolean => pieces.some((piece) => alphaAt(piece, point) > 200);
    const place = stepsOver(0, 0.5, 0.05)
      .map((back) => between(temple, middle, back))
      .find(isOnHead);
    if (place) drawDrop(pieces[frontPiece], ink, place, Math.max(1, 0.17 * span));
  },
};
