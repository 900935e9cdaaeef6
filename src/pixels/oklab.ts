// Oklab (Ottosson, 2020), stretched to about the size of CIELAB. Its hues stay true from light to dark, where CIELAB's blue turns purple.
import type { Colour } from './colour';
import { cubed, levelOf, LINEAR, type Lab } from './perceptual';

/** Stray light, as on any screen. Without it, shades of black would lie far apart and have strong hues. */
const FLARE = 0.004;
const [BLACK, WHITE] = [Math.cbrt(FLARE), Math.cbrt(1 + FLARE)];
const CHROMA_SCALE = 330;

/** The channels must be whole numbers. */
export function toOklab(colour: Colour): Lab {
  const red = LINEAR[colour[0]] + FLARE;
  const green = LINEAR[colour[1]] + FLARE;
  const blue = LINEAR[colour[2]] + FLARE;
  const long = Math.cbrt(0.4122214708 * red + 0.5363325363 * green + 0.0514459929 * blue);
  const medium = Math.cbrt(0.2119034982 * red + 0.6806995451 * green + 0.1073969566 * blue);
  const short = Math.cbrt(0.0883024619 * red + 0.2817188376 * green + 0.6299787005 * blue);
  return [
    (100 * (0.2104542553 * long + 0.793617785 * medium - 0.0040720468 * short - BLACK)) / (WHITE - BLACK),
    CHROMA_SCALE * (1.9779984951 * long - 2.428592205 * medium + 0.4505937099 * short),
    CHROMA_SCALE * (0.0259040371 * long + 0.7827717662 * medium - 0.808675766 * short),
  ];
}

function lightOf(level: number, a: number, b: number): [red: number, green: number, blue: number] {
  const lightness = BLACK + (level * (WHITE - BLACK)) / 100;
  const long = cubed(lightness + (0.3963377774 * a + 0.2158037573 * b) / CHROMA_SCALE);
  const medium = cubed(lightness - (0.1055613458 * a + 0.0638541728 * b) / CHROMA_SCALE);
  const short = cubed(lightness - (0.0894841775 * a + 1.291485548 * b) / CHROMA_SCALE);
  return [
    4.0767416621 * long - 3.3077115913 * medium + 0.2309699292 * short - FLARE,
    -1.2684380046 * long + 2.6097574011 * medium - 0.3413193965 * short - FLARE,
    -0.0041960863 * long - 0.7034186147 * medium + 1.707614701 * short - FLARE,
  ];
}

const isShowable = (light: readonly number[]): boolean =>
  Math.min(light[0], light[1], light[2]) > -0.002 && Math.max(light[0], light[1], light[2]) < 1.002;

/** A colour that no screen can show gives up vividness and keeps its lightness, so that shading survives. */
export function fromOklab([lightness, a, b]: Lab): Colour {
  let light = lightOf(lightness, a, b);
  if (!isShowable(light)) {
    let kept = 0;
    for (let step = 0.5; step > 0.03; step /= 2)
      if (isShowable(lightOf(lightness, (kept + step) * a, (kept + step) * b))) kept += step;
    light = lightOf(lightness, kept * a, kept * b);
  }
  return [levelOf(light[0]), levelOf(light[1]), levelOf(light[2])];
}

export const vividnessOf = (lab: Lab): number => Math.sqrt(lab[1] ** 2 + lab[2] ** 2);

/** In radians. */
export const hueOf = (lab: Lab): number => Math.atan2(lab[2], lab[1]);

export const fromPolar = (lightness: number, vividness: number, hue: number): Lab => [
  lightness,
  vividness * Math.cos(hue),
  vividness * Math.sin(hue),
];
