// Text without a canvas, so that the studio and the command line draw the same picture.
import interSemiBold from '@fontsource/inter/files/inter-latin-600-normal.woff?inline';
import { base64 } from '@scure/base';
import { range } from 'es-toolkit';
import { parse, type PathCommand } from 'opentype.js';
import type { Colour } from '../../pixels/colour';
import { blendPixel } from '../../pixels/painting';
import type { Pixels, Point } from '../../pixels/pixels';

const font = parse(new Uint8Array(base64.decode(interSemiBold.split(',')[1])).buffer);
const CURVE_STEPS = 6;
/** Scanlines for each row of pixels. */
const SAMPLES = 5;

interface TextStyle {
  readonly size: number;
  readonly colour: Colour;
  readonly align?: 'left' | 'centre';
}

/** The font has Latin letters only. */
export const canLetter = (text: string): boolean =>
  [...text].every((letter) => font.charToGlyphIndex(letter) > 0);

/** `at` is on the text's baseline. */
export function drawText(picture: Pixels, text: string, at: Point, { size, colour, align }: TextStyle): void {
  const glyphs = [...text].map((letter) => font.charToGlyph(letter));
  const advances = glyphs.map((glyph) => ((glyph.advanceWidth ?? 0) * size) / font.unitsPerEm);
  let x = align === 'centre' ? at.x - advances.reduce((total, advance) => total + advance / 2, 0) : at.x;
  glyphs.forEach((glyph, position) => {
    fillOutline(picture, edgesOf(glyph.getPath(x, at.y, size).commands), colour);
    x += advances[position];
  });
}

/** TrueType outlines hold only lines and quadratic curves. */
function edgesOf(commands: readonly PathCommand[]): [Point, Point][] {
  const contours: Point[][] = [];
  for (const command of commands) {
    if (command.type === 'M') contours.push([]);
    const points = contours[contours.length - 1];
    if (command.type === 'Q') {
      const from = points[points.length - 1];
      const along = (a: number, b: number, c: number, t: number): number =>
        (1 - t) ** 2 * a + 2 * t * (1 - t) * b + t ** 2 * c;
      for (const t of range(1, CURVE_STEPS + 1).map((step) => step / CURVE_STEPS)) {
        points.push({
          x: along(from.x, command.x1, command.x, t),
          y: along(from.y, command.y1, command.y, t),
        });
      }
    } else if (command.type !== 'Z') points.push(command);
  }
  return contours.flatMap((points) =>
    points.map((point, at): [Point, Point] => [point, points[(at + 1) % points.length]]),
  );
}

function fillOutline(picture: Pixels, edges: readonly [Point, Point][], colour: Colour): void {
  const ys = edges.map(([{ y }]) => y);
  for (let row = Math.floor(Math.min(...ys)); row <= Math.max(...ys); row++) {
    const coverage = new Map<number, number>();
    for (const y of range(SAMPLES).map((sample) => row + (sample + 0.5) / SAMPLES)) {
      const crossings = edges
        .filter(([a, b]) => a.y <= y !== b.y <= y)
        .map(([a, b]) => ({ x: a.x + ((y - a.y) / (b.y - a.y)) * (b.x - a.x), turn: Math.sign(b.y - a.y) }))
        .sort((a, b) => a.x - b.x);
      let winding = 0;
      crossings.forEach(({ x: from, turn }, at) => {
        if ((winding += turn) === 0) return;
        const to = crossings[at + 1].x;
        for (let x = Math.floor(from); x < to; x++) {
          coverage.set(x, (coverage.get(x) ?? 0) + (Math.min(to, x + 1) - Math.max(from, x)) / SAMPLES);
        }
      });
    }
    for (const [x, opacity] of coverage) blendPixel(picture, x, row, colour, Math.min(1, opacity));
  }
}
