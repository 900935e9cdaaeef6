// From samples of a background to the recipe that removes it.
import { clamp, sum, unzip } from 'es-toolkit';
import { spreadEvenly } from '../../atlas/edits/cells';
import type { Background } from '../../atlas/project';
import { leastBy } from '../../helpers/lists';
import { dot, greatest, quantile, smallest } from '../../helpers/numbers';
import { colourDistance, colourOf, isVivid, meanColour, mixColours, type Colour } from '../../pixels/colour';
import { crop, type Pixels, type Rect } from '../../pixels/pixels';
import { distanceFromKey, middleOf, positionOnKey, type Key } from '../keyer/recipe';
import { shadeOfLines } from './guideLines';
import { Lattice } from './lattice';

export const TOLERANCE = {
  /** A vivid key is far from any paint, so it can be generous. Pixel art has exact colours. */
  least: { vivid: 52, plain: 8, exact: 4 },
  most: 160,
  /** It is this many times the samples' noise, and this much more. */
  perNoise: 1.7,
  slack: 6,
};

const BLENDED = {
  /** A blended pixel differs from the next by more than this, and lies this near the line between its neighbours. */
  leastStep: 8,
  within: 12,
  /** With more than this share of its edges so, a picture is not pixel art. */
  leastShare: 1 / 6,
};

const MOST_SAMPLES = 500;

/** `tones` are a checkerboard's, whose samples include whatever art is nearly white. */
export function recipeFor(picture: Pixels, samples: readonly Colour[], tones?: Key): Background {
  const key =
    tones ??
    spanOf(spreadEvenly(samples.length, Math.min(MOST_SAMPLES, samples.length)).map((at) => samples[at]));
  const distances = samples.map((colour) => distanceFromKey(key, colour));
  const noise = tones ? 1.5 * quantile(distances, 0.7) : quantile(distances, 0.98);
  const lines = isVivid(middleOf(key))
    ? shadeOfLines(picture, middleOf(key), TOLERANCE.perNoise * noise + TOLERANCE.slack)
    : 0;
  const isPixelArt = noise === 0 && lines === 0 && !hasBlendedEdges(picture, key);
  const least = TOLERANCE.least[isPixelArt ? 'exact' : isVivid(middleOf(key)) ? 'vivid' : 'plain'];
  const tolerance = Math.round(
    clamp(TOLERANCE.perNoise * noise + TOLERANCE.slack + lines, least, TOLERANCE.most),
  );
  return { key, tolerance, protect: [], gaps: 'judge', edges: isPixelArt ? 'hard' : 'soft' };
}

/** A recipe for a key that the artist has picked. */
export function keyedOn(colour: Colour, base: Background): Background {
  return { ...base, key: [colour, colour], tolerance: TOLERANCE.least[isVivid(colour) ? 'vivid' : 'plain'] };
}

/** Whether the first pixel of art is often part way between the background and the next, or a codec's ripple. */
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
        const isBetween =
          colourDistance(colour, next) > BLENDED.leastStep &&
          distanceFromKey([behind, next], colour) < BLENDED.within;
        if (isBetween || distanceFromKey(key, colour) < BLENDED.within) blended++;
      }
      behind = isBackground ? colour : null;
    }
  }
  return blended > BLENDED.leastShare * edges;
}

/** The ends of the line that the colours lie along. Mere noise gives a line of no length. */
export function spanOf(colours: readonly Colour[]): Key {
  const mean = meanColour(colours);
  const offsets = colours.map((colour) => colour.map((value, channel) => value - mean[channel]));
  const channels = unzip(offsets);
  // Power iteration, for the direction of greatest spread.
  let axis = leastBy(offsets, (offset) => -dot(offset, offset));
  for (let pass = 0; pass < 4; pass++) {
    const weights = offsets.map((offset) => dot(offset, axis));
    const next = channels.map((values) => dot(values, weights));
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
