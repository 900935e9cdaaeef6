// The contact sheet and the compass chart. Labels use the manifest's own names, which read the same in any language.
import { range } from 'es-toolkit';
import { isNeutralCell, isSpareCell } from '../../atlas/actions';
import { cellsOn } from '../../atlas/board';
import {
  CELL,
  columnOf,
  COLUMNS,
  isExtraCell,
  LOOK_CELLS,
  lookDegrees,
  NEUTRAL_CELL,
} from '../../atlas/grid';
import { blendPixel, drawOver, fillRect } from '../../pixels/painting';
import { alphaAt, createPixels, wholeOf, type Pixels, type Point, type Size } from '../../pixels/pixels';
import { inksFor, paintBackdrop } from './backdrop';
import { canLetter, drawText } from './lettering';
import { pictureTitle, TITLE, type PictureRequest } from './request';

const MARGIN = 24;
const GAP = 6;
const LABEL_HEIGHT = 30;
/** The least at which sixteen cells and their labels go round without touching. */
const COMPASS_RADIUS = 790;

function page({ width, height }: Size, { details, title, layout, backdrop }: PictureRequest): Pixels {
  const picture = createPixels(width, height);
  const { paper, text } = inksFor(backdrop);
  fillRect(picture, wholeOf(picture), paper);
  const isLatin = canLetter(details.displayName);
  if (title && !isLatin) {
    for (const y of range(title.height))
      for (const x of range(title.width))
        blendPixel(picture, MARGIN + x, y, text, alphaAt(title, { x, y }) / 255);
  } else {
    const words = pictureTitle(isLatin ? details.displayName : details.id, layout);
    drawText(picture, words, { x: MARGIN, y: TITLE.baselinePx }, { size: TITLE.sizePx, colour: text });
  }
  return picture;
}

function drawCell(
  picture: Pixels,
  cell: number,
  { x, y }: Point,
  { cells, backdrop, baselineY }: PictureRequest,
): void {
  paintBackdrop(picture, { ...CELL, x, y }, backdrop);
  for (const dx of range(CELL.width))
    blendPixel(picture, x + dx, y + baselineY, inksFor(backdrop).accent, 0.45);
  if (cells[cell]) drawOver(picture, cells[cell], x, y);
}

export function contactSheet(request: PictureRequest): Pixels {
  const { lines, layout, cells } = request;
  const pitch = { x: CELL.width + GAP, y: CELL.height + LABEL_HEIGHT + GAP };
  const picture = page(
    { width: 2 * MARGIN + COLUMNS * pitch.x - GAP, height: TITLE.height + lines.length * pitch.y + MARGIN },
    request,
  );
  const { text, muted } = inksFor(request.backdrop);

  lines.forEach(({ first, label }, line) => {
    const y = TITLE.height + line * pitch.y + LABEL_HEIGHT;
    drawText(picture, label, { x: MARGIN, y: y - 8 }, { size: 17, colour: text });
    for (const cell of cellsOn([first]).filter(
      (each) => cells[each] || !(isSpareCell(layout, each) || isExtraCell(each)),
    )) {
      const x = MARGIN + (cell - first) * pitch.x;
      const role = isNeutralCell(layout, cell)
        ? ' · neutral'
        : LOOK_CELLS.includes(cell)
          ? ` · ${lookDegrees(cell)}°`
          : '';
      drawCell(picture, cell, { x, y }, request);
      drawText(
        picture,
        `${isExtraCell(cell) ? columnOf(cell) : cell}${role}`,
        { x: x + 6, y: y + 16 },
        { size: 12, colour: muted },
      );
    }
  });
  return picture;
}

/** Each look stands where it should be facing, seen from the neutral pose in the middle. */
export function compassChart(request: PictureRequest): Pixels {
  const side = 2 * (COMPASS_RADIUS + MARGIN + LABEL_HEIGHT) + CELL.height;
  const picture = page({ width: side, height: side }, request);
  const { text, accent } = inksFor(request.backdrop);
  const place = (cell: number, { x, y }: Point, label: string): void => {
    drawCell(picture, cell, { x: x - CELL.width / 2, y: y - CELL.height / 2 }, request);
    drawText(picture, label, { x, y: y + CELL.height / 2 + 26 }, { size: 22, colour: text, align: 'centre' });
  };
  for (const cell of LOOK_CELLS) {
    const radians = (lookDegrees(cell) * Math.PI) / 180;
    const out = (radius: number): Point => ({
      x: Math.round(side / 2 + Math.sin(radians) * radius),
      y: Math.round(side / 2 - Math.cos(radians) * radius),
    });
    for (let radius = CELL.height; radius < COMPASS_RADIUS - 160; radius += 14) {
      fillRect(picture, { ...out(radius), width: 3, height: 3 }, accent);
    }
    place(cell, out(COMPASS_RADIUS), `${lookDegrees(cell)}°`);
  }
  place(NEUTRAL_CELL, { x: side / 2, y: side / 2 }, 'neutral');
  return picture;
}
