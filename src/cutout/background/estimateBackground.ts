// Works out what a picture's background is. Few strips have the pure key colour that was asked for.
import { clamp, sum, uniq } from 'es-toolkit';
import { spreadEvenly } from '../../atlas/edits/cells';
import type { Background } from '../../atlas/project';
import { leastBy } from '../../helpers/lists';
import { greatest, quantile, smallest } from '../../helpers/numbers';
import {
  colourDistance,
  colourOf,
  commonestColour,
  isVivid,
  meanColour,
  mixColours,
  type Colour,
} from '../../pixels/colour';
import { crop, type Pixels, type Rect } from '../../pixels/pixels';
import { ALREADY_CLEAR, distanceFromKey, middleOf, positionOnKey, type Key } from '../keyer/recipe';
import { checkerboardTones } from './checkerboard';
import { Lattice } from './lattice';

const LEAST_TOLERANCE = { vivid: 52, plain: 8 };
export const MOST_TOLERANCE = 160;
/** Of the border. Under this, it is a frame or a caption bar rather than the background. */
const LEAST_BORDER_SHARE = 0.6;

/** In a coarser grain, such as a GIF's dither, no edge would stop a flood. Only the border's own colours count. */
const MOST_FLOODED_GRAIN = 24;

/** Null when there is nothing plain behind the art, as in a photograph. */
export function estimateBackground(picture: Pixels): Background | null {
  const lattice = new Lattice(picture);
  const isClear = (point: number): boolean => lattice.alphaAt(point) < 128;
  const border = lattice.outlineAround(lattice.points);
  if (
    lattice.points.filter(isClear).length > lattice.points.length / 25 ||
    border.filter(isClear).length > border.length / 10
  )
    return ALREADY_CLEAR;

  const tones = checkerboardTones(picture, lattice.colours);
  const samples = tones
    ? lattice.colours.filter((colour) => distanceFromKey(tones, colour) <= 12)
    : backgroundPoints(lattice, border).map((point) => lattice.colours[point]);
  if (samples.length === 0) return null;
  const key =
    tones ?? spanOf(spreadEvenly(samples.length, Math.min(500, samples.length)).map((at) => samples[at]));
  // A checkerboard's samples include whatever art is nearly white.
  const noise =
    (tones ? 1.5 : 1) *
    quantile(
      samples.map((colour) => distanceFromKey(key, colour)),
      tones ? 0.7 : 0.98,
    );
  const isPixelArt = noise === 0 && !hasBlendedEdges(picture, key);
  const least = isPixelArt ? 4 : LEAST_TOLERANCE[isVivid(middleOf(key)) ? 'vivid' : 'plain'];
  const tolerance = Math.round(clamp(1.7 * noise + 6, least, MOST_TOLERANCE));
  return { key, tolerance, protect: [], gaps: 'judge', edges: isPixelArt ? 'hard' : 'soft' };
}

/** Whether the first pixel of art is often part way between the background and the next. */
function hasBlendedEdges(picture: Pixels, key: Key): boolean {
  let [edges, blended] = [0, 0];
  for (let y = 0; y < picture.height; y += Math.ceil(picture.height / 64)) {
    let behind: Colour | null = null;
    for (let at = y * picture.width; at < (y + 1) * picture.width - 1; at++) {
      const colour = colourOf(picture, at);
      const isBackground = distanceFromKey(key, colour) < 2;
      if (behind && !isBackground) {
        const next = colourOf(picture, at + 1);
        edges++;
        if (colourDistance(colour, next) > 8 && distanceFromKey([behind, next], colour) < 12) blended++;
      }
      behind = isBackground ? colour : null;
    }
  }
  return blended > edges / 6;
}

/** A recipe for a key that the artist has picked. */
export function keyedOn(colour: Colour, base: Background): Background {
  return { ...base, key: [colour, colour], tolerance: LEAST_TOLERANCE[isVivid(colour) ? 'vivid' : 'plain'] };
}

function backgroundPoints(lattice: Lattice, border: readonly number[]): number[] {
  const { colours, points, columns } = lattice;
  const grain = quantile(
    border.map((point) => lattice.grainAt(point)),
    0.7,
  );
  const radius = 12 + 1.5 * grain;
  const near = (among: readonly number[], colour: Colour): number[] =>
    among.filter((point) => colourDistance(colours[point], colour) <= radius);
  const spread = (seeds: number[]): Set<number> =>
    grain > MOST_FLOODED_GRAIN
      ? new Set(
          lattice.points.filter((point) =>
            seeds.some((seed) => colourDistance(colours[seed], colours[point]) <= 12),
          ),
        )
      : lattice.flood(seeds, 9 + 2.5 * grain);
  const shareIn = (some: readonly number[], set: Set<number>): number =>
    some.filter((point) => set.has(point)).length / some.length;

  const open = spread(
    near(
      border,
      commonestColour(
        border.map((point) => colours[point]),
        radius,
      ).colour,
    ),
  );
  const corners = [0, columns - 1, points.length - columns, points.length - 1];
  const isDither = uniq(border.map((point) => String(colours[point]))).length <= 16;
  const isBorderPlain =
    (grain < 45 || isDither) &&
    (shareIn(border, open) >= LEAST_BORDER_SHARE || shareIn(corners, open) >= 0.75);

  // On a contact sheet the border is a frame, and the background is what fills the panels.
  const inside = points.filter((point) => !open.has(point));
  if (inside.length === 0) return [...open];
  const filling = new Set(
    near(
      inside,
      commonestColour(
        inside.map((point) => colours[point]),
        radius,
      ).colour,
    ),
  );
  const fillsPanels =
    filling.size > points.length / 4 &&
    filling.size < 0.97 * inside.length &&
    grain < 45 &&
    shareIn(lattice.outlineAround([...filling]), filling) >= (isBorderPlain ? 0.6 : 0.4);
  if (fillsPanels && !(isBorderPlain && isVivid(colours[[...open][0]]) && open.size > filling.size / 2))
    return [...filling];
  return isBorderPlain ? [...open] : [];
}

/** The ends of the line that the colours lie along. Mere noise gives a line of no length. */
function spanOf(colours: readonly Colour[]): Key {
  const mean = meanColour(colours);
  const offsets = colours.map((colour) => colour.map((value, channel) => value - mean[channel]));
  const dot = (a: readonly number[], b: readonly number[]): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
  // Power iteration, for the direction of greatest spread.
  let axis = leastBy(offsets, (offset) => -dot(offset, offset));
  for (let pass = 0; pass < 4; pass++) {
    const next = [0, 0, 0];
    for (const offset of offsets)
      for (let channel = 0; channel < 3; channel++) next[channel] += offset[channel] * dot(offset, axis);
    axis = next.map((value) => value / (Math.hypot(...next) || 1));
  }
  const along = offsets.map((offset) => dot(offset, axis));
  const spreadAlong = sum(along.map((value) => value ** 2));
  if (spreadAlong < 0.7 * sum(offsets.map((offset) => dot(offset, offset)))) return [mean, mean];
  const endAt = (share: number): Colour => {
    const distance = quantile(along, share);
    const [r, g, b] = mean.map((value, channel) =>
      clamp(Math.round(value + axis[channel] * distance), 0, 255),
    );
    return [r, g, b];
  };
  return [endAt(0.01), endAt(0.99)];
}

/** Narrows a gradient to the colours found round `area`, so that its far end cannot eat into this figure. */
export function narrowedTo(background: Background, picture: Pixels, area: Rect): Background {
  const { key, tolerance } = background;
  if (!key || colourDistance(...key) < 40) return background;
  const lattice = new Lattice(crop(picture, area));
  const positions = lattice
    .outlineAround(lattice.points)
    .filter(
      (point) => lattice.alphaAt(point) > 0 && distanceFromKey(key, lattice.colours[point]) <= tolerance,
    )
    .map((point) => positionOnKey(key, lattice.colours[point]));
  if (positions.length === 0) return background;
  return {
    ...background,
    key: [
      mixColours(...key, Math.max(0, smallest(positions) - 0.05)),
      mixColours(...key, Math.min(1, greatest(positions) + 0.05)),
    ],
  };
}
