// Artists often keep one layer of lines, and one of shading, over all of a figure's parts.
import { isExpression, type LayerKind } from '../atlas/pose/kinds';
import { areaOf } from '../pixels/geometry';
import { drawOver } from '../pixels/painting';
import { countFilled, createPixels, words, type Pixels } from '../pixels/pixels';
import { visibleStencil } from '../pixels/regions';
import { grown } from '../pixels/stencils';
import type { NamedPart } from './readers/partLayers';

/** Of the picture's longer side: how far outside its flat colour a part's outline may lie. */
const LINE_REACH = 0.012;

/** Moves the lines that lie on or beside the part from `lines` to it. */
function takeLines(part: Pixels, lines: Pixels): void {
  const near = grown(visibleStencil(part, 127), Math.ceil(LINE_REACH * Math.max(part.width, part.height)));
  const [own, left] = [createPixels(part.width, part.height), words(lines)];
  const taken = words(own);
  near.data.forEach((isNear, pixel) => {
    if (isNear) [taken[pixel], left[pixel]] = [left[pixel], 0];
  });
  drawOver(part, own, 0, 0);
}

/** Where nothing covers the part, it looks as the picture does. It is then added to `covered`. */
function takeShading(part: Pixels, picture: Pixels, covered: Uint8Array): void {
  const [own, seen] = [words(part), words(picture)];
  covered.forEach((isCovered, pixel) => {
    const alpha = part.data[4 * pixel + 3];
    if (alpha === 255 && !isCovered) own[pixel] = seen[pixel];
    if (alpha > 0) covered[pixel] = 1;
  });
}

/** From the front to the back, and one at a time, as each is as large as the picture. */
export function* finishedParts(
  named: readonly NamedPart[],
  picture: Pixels,
): Iterable<{ name: string; kind: LayerKind; pixels: Pixels }> {
  const covered = new Uint8Array(areaOf(picture));
  let lines: Pixels | undefined;
  for (const { name, kind, draw } of named.toReversed()) {
    const pixels = draw();
    if (kind === 'lines') {
      if (lines) drawOver(pixels, lines, 0, 0);
      lines = pixels;
      continue;
    }
    // One that fills the canvas is the paper, whatever it is called.
    if (countFilled(pixels) === areaOf(pixels)) continue;
    if (!isExpression(kind)) {
      if (lines) takeLines(pixels, lines);
      takeShading(pixels, picture, covered);
    }
    yield { name, kind, pixels };
  }
}
