import { range } from 'es-toolkit';
import { CELL, cellRect, sheetSize } from '../atlas/grid';
import type { Art, Background, SourceRef } from '../atlas/project';
import { present } from '../helpers/lists';
import { areaOf, encloses, inset, sameRect, shifted } from '../pixels/geometry';
import { pixelArtBlock } from '../pixels/pixelArt';
import { boundsOf, crop, wholeOf, type Pixels, type Rect, type Size } from '../pixels/pixels';
import { estimateBackground } from './background/estimateBackground';
import { cutArt } from './cutArt';
import type { Figure } from './figure';
import { artOfPieces, boxAround, piecesIn } from './figures/cutFigure';
import { findFigures, type Hints } from './figures/findFigures';
import { cellsOfScaledSheet } from './figures/scaledSheet';
import { shapeOf } from './shape';

/**
 * `frame`: one pose, lined up on its canvas by the artist. `figures`: several, to be placed afresh.
 * `grid`: a pet's sheet at another scale. `clip`: an animation.
 */
export type PictureKind = 'frame' | 'figures' | 'grid' | 'clip';

export interface CutFigure {
  readonly figure: Figure;
  readonly pixels: Pixels;
}

export interface PictureReading extends Size {
  readonly ref: SourceRef;
  readonly kind: Exclude<PictureKind, 'clip'>;
  /** Empty when the picture is wholly clear. */
  readonly lines: readonly (readonly CutFigure[])[];
  /** The recipe and the boxes, if the picture was cut. */
  readonly background?: Background;
  readonly boxes: readonly (readonly Rect[])[];
  /** Captions, borders and specks that were left out. */
  readonly leftOverCount: number;
}

/** What is not given is worked out from the picture. */
export interface CutOptions extends Hints {
  readonly background?: Background;
  readonly boxes?: readonly (readonly Rect[])[];
}

const SMALLEST_SHEET_PX = 40;
/** Faint pixels this far outside a figure are haze rather than its soft edge. */
const HAZE_FROM_PX = 8;

export function cutPicture(
  picture: Pixels,
  ref: SourceRef,
  name: string,
  options: CutOptions,
): PictureReading {
  const size = { width: picture.width, height: picture.height };
  const measure = (art: Art, line: number): CutFigure | null =>
    measureArt(picture, art, name, `${name}#${line}`);
  const asItIs = (background?: Background): PictureReading => {
    const area = boundsOf(picture);
    const whole = area && measure({ ...ref, crop: area, ...(background && { background }) }, 0);
    return {
      ref,
      ...size,
      kind: 'frame',
      lines: whole ? [[whole]] : [],
      background,
      boxes: whole ? [[area]] : [],
      leftOverCount: 0,
    };
  };
  const background = options.background ?? estimateBackground(picture);
  const isCellSized = sameRect(wholeOf(picture), CELL) && !options.boxes && !options.isOneFigure;
  if (!background || (isCellSized && !background.key)) return asItIs();

  const isRowOfCells =
    !options.isOneFigure &&
    !background.key &&
    !options.boxes &&
    size.height === CELL.height &&
    size.width % CELL.width === 0 &&
    size.width <= sheetSize(1).width;
  if (isRowOfCells)
    return {
      ...asItIs(),
      lines: [
        present(
          range(size.width / CELL.width).map((column) => measureCanvas(picture, ref, name, cellRect(column))),
        ),
      ],
    };

  const found = findFigures(picture, background, {
    ...options,
    isInSequence: isCellSized || options.isInSequence,
    isOneFigure: options.isOneFigure || Math.max(size.width, size.height) <= SMALLEST_SHEET_PX,
  });
  // A tiny sprite can fill its canvas, so that what looks like background is its body.
  const isOnlyFeatures =
    !!background.key &&
    !options.background &&
    Math.max(size.width, size.height) <= SMALLEST_SHEET_PX &&
    found.lines.flat(2).length > 1 &&
    found.lines.flat(2).every(({ area }) => area < areaOf(size) / 12);
  if (found.lines.length === 0 || isOnlyFeatures) return asItIs();
  if (isCellSized) return asItIs(background);
  const gridCells = options.boxes ? null : cellsOfScaledSheet(found, picture);
  const lines =
    options.boxes?.map((line) =>
      line
        .map((box) => piecesIn(box, options.boxes?.flat() ?? [], found))
        .filter((pieces) => pieces.length > 0),
    ) ??
    gridCells ??
    found.lines;
  const boxes = lines.map((line) => line.map(boxAround));
  const isSingle = boxes.flat().length === 1;
  const isClean = !background.key && found.leftOver.length === 0 && isSingle && !options.boxes;
  if (isClean && encloses(inset(boxes[0][0], -HAZE_FROM_PX), boundsOf(picture) ?? boxes[0][0]))
    return { ...asItIs(), background };
  return {
    ref,
    ...size,
    kind: gridCells ? 'grid' : isSingle ? 'frame' : 'figures',
    lines: lines.map((line, at) =>
      present(line.map((pieces) => measure(artOfPieces(ref, picture, background, pieces, found), at))),
    ),
    background,
    boxes,
    leftOverCount: gridCells ? 0 : found.leftOver.length,
  };
}

/** The art on one of several canvases that a picture holds. */
function measureCanvas(picture: Pixels, ref: SourceRef, name: string, canvas: Rect): CutFigure | null {
  const area = boundsOf(picture, 0, canvas);
  return area && measureArt(picture, { ...ref, crop: area }, name, name, canvas);
}

function measureArt(
  picture: Pixels,
  art: Art,
  name: string,
  line: string,
  { x, y, ...canvas } = wholeOf(picture),
): CutFigure | null {
  const pixels = cutArt(picture, art);
  const [shape, tight] = [shapeOf(pixels, shifted(art.crop, -x, -y)), boundsOf(pixels)];
  if (!shape || !tight) return null;
  return {
    figure: { name, art, canvas, origin: { x, y }, shape, line, block: pixelArtBlock(crop(pixels, tight)) },
    pixels,
  };
}
