import { range } from 'es-toolkit';
import { chromaOf, colourDistance, colourOf, commonestColour, type Colour } from '../../pixels/colour';
import type { Pixels } from '../../pixels/pixels';
import type { Key } from '../keyer/recipe';

const SCAN_LINES = 48;
const MOST_CHROMA = 24;

/** The two tones, if a checkerboard or a dither is painted behind the art. */
export function checkerboardTones(picture: Pixels, samples: readonly Colour[]): Key | null {
  const greys = samples.filter((colour) => chromaOf(colour) <= MOST_CHROMA);
  if (greys.length < samples.length / 5) return null;
  const first = commonestColour(greys, 7).colour;
  const others = greys.filter(
    (colour) => colourDistance(colour, first) > 11 && colourDistance(colour, first) < 150,
  );
  if (others.length < samples.length / 12) return null;
  const tones: Key = [first, commonestColour(others, 7).colour];
  const { width, height } = picture;
  const lines = (length: number): number[] =>
    range(SCAN_LINES).map((line) => Math.floor(((line + 0.5) * length) / SCAN_LINES));
  const across = lines(height).filter((y) => alternates(picture, tones, y * width, 1, width));
  const down = lines(width).filter((x) => alternates(picture, tones, x, width, height));
  return Math.min(across.length, down.length) >= 0.4 * SCAN_LINES ? tones : null;
}

function alternates(picture: Pixels, tones: Key, start: number, step: number, length: number): boolean {
  const near = Math.min(16, colourDistance(...tones) / 3);
  let [lastTone, lastAt, changes] = [-1, 0, 0];
  for (let at = 0; at < length && changes < 5; at++) {
    const colour = colourOf(picture, start + at * step);
    const tone = tones.findIndex((each) => colourDistance(each, colour) <= near);
    if (tone < 0) continue;
    if (lastTone >= 0 && tone !== lastTone && at - lastAt <= 4) changes++;
    [lastTone, lastAt] = [tone, at];
  }
  return changes >= 5;
}
