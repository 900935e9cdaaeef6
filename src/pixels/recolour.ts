// Changes a colour together with its shades, and a picture's hue, saturation and lightness.
import { clamp } from 'es-toolkit';
import { ramp } from '../helpers/numbers';
import { mappedBy, type Affine } from './affine';
import { withBlendsRemixed } from './blends';
import { colourOf, type Colour } from './colour';
import { contains } from './geometry';
import { fromOklab, fromPolar, hueOf, toOklab, vividnessOf } from './oklab';
import { labGap, labPlus, mapColours, squaredGap, type Lab } from './perceptual';
import { crop, wholeOf, words, type Pixels } from './pixels';
import { regionOf, stencilOf, type Run, type Stencil } from './regions';
import { stencilWhere } from './stencils';

export interface ColourSwap {
  readonly from: Colour;
  readonly to: Colour;
  /** Above 1, colours that are less like `from` change too. */
  readonly reach?: number;
  /** Other colours of the palette that would pass for shades of it, and are to stay. */
  readonly spares?: readonly Colour[];
  /** The id of the part of the pet that it is limited to. */
  readonly region?: number;
  /** That part, in the picture at hand. `by` takes the picture's points to the runs'. */
  readonly within?: { readonly runs: readonly Run[]; readonly by: Affine };
}

export interface Colouring {
  readonly swaps?: readonly ColourSwap[];
  /** Degrees round the colour wheel. */
  readonly hue?: number;
  /** These two run from -1 to 1. */
  readonly saturation?: number;
  readonly lightness?: number;
}

/** Each pair runs from where a colour stops being a shade of another to where it is wholly one. */
const SHADES = {
  hueDegrees: [32, 16],
  /** Saturation, as a share of the other's: a highlight is paler, and cream is no orange. */
  paler: [0.2, 0.45],
  richer: [4.5, 3],
  /** A highlight is never more vivid. What is, and is this much lighter, is tan beside brown. */
  brighter: [30, 18],
  /** For a white, a grey or a black, which has no hue to go by. */
  tint: [15, 8],
  vividness: [12, 8],
  lightness: [46, 26],
} as const;

/** Under this, a colour has no hue to speak of. */
const LEAST_VIVIDNESS = 9;

/** About the same for a colour in light and in shadow. */
const saturationOf = (lab: Lab): number => vividnessOf(lab) / (lab[0] + 25);

function degreesBetween(p: Lab, q: Lab): number {
  const turns = Math.abs(hueOf(p) - hueOf(q)) / (2 * Math.PI);
  return 360 * Math.min(turns, 1 - turns);
}

/** How far `lab` is a shade of `base`, from 0 to 1. */
function shadeShare(base: Lab, lab: Lab, reach = 1): number {
  const within = (value: number, ends: readonly [number, number]): number => ramp(value, ends[0], ends[1]);
  const lightnessGap = Math.abs(lab[0] - base[0]);
  if (vividnessOf(base) < LEAST_VIVIDNESS) {
    const tint = Math.sqrt((lab[1] - base[1]) ** 2 + (lab[2] - base[2]) ** 2);
    const greyness = within(
      (vividnessOf(lab) - Math.max(0, vividnessOf(base) - 4)) / reach,
      SHADES.vividness,
    );
    return greyness * within(tint / reach, SHADES.tint) * within(lightnessGap / reach, SHADES.lightness);
  }
  const hueShare = within(degreesBetween(base, lab) / reach, SHADES.hueDegrees);
  if (hueShare === 0) return 0;
  const ratio = (saturationOf(lab) / saturationOf(base)) ** (1 / reach);
  // A short reach also parts two colours of one hue, such as tan and brown.
  const nearness = reach < 1 ? within((lightnessGap * (1 - reach)) / reach / 2, SHADES.lightness) : 1;
  const brightening = (lab[0] - base[0]) * ramp(vividnessOf(lab) / vividnessOf(base), 1, 1.3);
  return (
    hueShare *
    within(brightening / reach, SHADES.brighter) *
    within(ratio, SHADES.paler) *
    within(ratio, SHADES.richer) *
    nearness
  );
}

/** Whether a swap of `base` would change it too, by more than this share. */
export const isShadeOf = (base: Colour, colour: Colour, share = 0.4): boolean =>
  shadeShare(toOklab(base), toOklab(colour)) > share;

/** The pixels that a swap would change, if it were not limited. */
export function shadesIn(pixels: Pixels, { from, reach }: Pick<ColourSwap, 'from' | 'reach'>): Stencil {
  const base = toOklab(from);
  const { data } = mapColours(pixels, (colour) => [
    Math.round(255 * shadeShare(base, toOklab(colour), reach)),
    0,
    0,
  ]);
  return stencilWhere(pixels, (pixel) => data[4 * pixel + 3] > 127 && data[4 * pixel] > 100);
}

/** What is to `to` as `lab` is to `from`. */
function likeShade(from: Lab, to: Lab, lab: Lab): Lab {
  const [had, has] = lab[0] < from[0] ? [from[0], to[0]] : [100 - from[0], 100 - to[0]];
  const lightness = clamp(to[0] + (lab[0] - from[0]) * Math.min(1.5, has / Math.max(1, had)), 0, 100);
  if (vividnessOf(from) < LEAST_VIVIDNESS)
    return [lightness, to[1] + lab[1] - from[1], to[2] + lab[2] - from[2]];
  const [own, before, after] = [vividnessOf(lab), vividnessOf(from), vividnessOf(to)];
  const vividness =
    own < before ? (own * after) / before : after + (own - before) * Math.min(1, after / before);
  return fromPolar(lightness, vividness, hueOf(to) + hueOf(lab) - hueOf(from));
}

function swapped(pixels: Pixels, swaps: readonly ColourSwap[], hasSoftEdges: boolean): Pixels {
  const pairs = swaps.map(({ from, to, reach, spares = [] }) => ({
    from: toOklab(from),
    to: toOklab(to),
    reach,
    spares: spares.map(toOklab),
  }));
  const result = mapColours(pixels, (colour) => {
    const lab = toOklab(colour);
    let [step, votes, share]: [Lab, number, number] = [[0, 0, 0], 0, 0];
    for (const { from, to, reach, spares } of pairs) {
      let own = shadeShare(from, lab, reach);
      for (const spare of spares) own *= ramp(labGap(spare, lab) / (labGap(from, lab) + 1e-3), 0.7, 1.3);
      if (own === 0) continue;
      // Where two swaps claim a colour, the nearer has the say.
      const vote = own / (1e-3 + squaredGap(from, lab));
      step = labPlus(step, labPlus(likeShade(from, to, lab), lab, -1), vote);
      votes += vote;
      share = Math.max(share, own);
    }
    return share > 0 ? fromOklab(labPlus(lab, step, share / votes)) : colour;
  });
  const mayHoldSome = (colour: Colour): boolean => {
    const lab = toOklab(colour);
    return pairs.some(
      ({ from }) =>
        vividnessOf(lab) < LEAST_VIVIDNESS ||
        (vividnessOf(from) >= LEAST_VIVIDNESS && degreesBetween(from, lab) < SHADES.hueDegrees[0]),
    );
  };
  return hasSoftEdges ? withBlendsRemixed(pixels, result, mayHoldSome) : result;
}

/** Within its region, a swap has the say over those that are not limited. */
function swappedByRegion(pixels: Pixels, swaps: readonly ColourSwap[], hasSoftEdges: boolean): Pixels {
  const everywhere = swaps.filter(({ within }) => !within);
  if (everywhere.length === swaps.length) return swapped(pixels, swaps, hasSoftEdges);
  const result = crop(
    everywhere.length > 0 ? swapped(pixels, everywhere, hasSoftEdges) : pixels,
    wholeOf(pixels),
  );
  const [before, after] = [words(pixels), words(result)];
  for (const { within, ...swap } of swaps) {
    if (!within) continue;
    const { box } = regionOf(within.runs);
    const [mask, own] = [stencilOf(within.runs, box), words(swapped(pixels, [swap], hasSoftEdges))];
    for (let pixel = 0; pixel < own.length; pixel++) {
      if (own[pixel] === before[pixel]) continue;
      const point = mappedBy(within.by, {
        x: (pixel % pixels.width) + 0.5,
        y: Math.floor(pixel / pixels.width) + 0.5,
      });
      if (
        contains(box, point) &&
        mask.data[Math.floor(point.y - box.y) * box.width + Math.floor(point.x - box.x)]
      )
        after[pixel] = own[pixel];
    }
  }
  return result;
}

function adjusted(pixels: Pixels, { hue = 0, saturation = 0, lightness = 0 }: Colouring): Pixels {
  const power = 3 ** -lightness;
  return mapColours(pixels, (colour) => {
    const lab = toOklab(colour);
    // Black and white stay, so that outlines and glints do.
    const level = lightness ? 100 * clamp(lab[0] / 100, 0, 1) ** power : lab[0];
    return fromOklab(
      fromPolar(level, vividnessOf(lab) * (1 + saturation), hueOf(lab) + (hue * Math.PI) / 180),
    );
  });
}

/** Without `hasSoftEdges`, as for pixel art, one colour always becomes one colour. */
export function recoloured(pixels: Pixels, colouring: Colouring, hasSoftEdges = true): Pixels {
  const result = colouring.swaps?.length ? swappedByRegion(pixels, colouring.swaps, hasSoftEdges) : pixels;
  return colouring.hue || colouring.saturation || colouring.lightness ? adjusted(result, colouring) : result;
}

export function recolouredSwatch(colour: Colour, colourings: readonly Colouring[]): Colour {
  const dot: Pixels = { width: 1, height: 1, data: Uint8ClampedArray.from([...colour, 255]) };
  return colourOf(
    colourings.reduce(
      (pixels, { swaps, ...rest }) =>
        recoloured(pixels, { ...rest, swaps: swaps?.filter(({ region }) => region === undefined) }, false),
      dot,
    ),
    0,
  );
}
