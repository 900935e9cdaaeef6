// Colour as the eye sees it. Distances in CIELAB are ΔE (CIE76).
import type { Colour } from './colour';
import type { Pixels } from './pixels';

/** Lightness from 0 to 100, then green to red, and blue to yellow. */
export type Lab = readonly [lightness: number, a: number, b: number];

/** The light of each level of sRGB, from 0 to 1. */
export const LINEAR = Float32Array.from({ length: 256 }, (_, level) =>
  level <= 10 ? level / 255 / 12.92 : ((level / 255 + 0.055) / 1.055) ** 2.4,
);

/** By the root of the light, which spreads the dark levels out. Powers are too slow to work out for each pixel. */
const LEVELS = Uint8Array.from({ length: 4097 }, (_, step) => {
  const light = (step / 4096) ** 2;
  return Math.round(255 * (light <= 0.0031308 ? 12.92 * light : 1.055 * light ** (1 / 2.4) - 0.055));
});

export const levelOf = (light: number): number =>
  light <= 0 ? 0 : light >= 1 ? 255 : LEVELS[Math.round(4096 * Math.sqrt(light))];

export const cubed = (value: number): number => value * value * value;

const KNEE = 6 / 29;
const compressed = (light: number): number =>
  light > cubed(KNEE) ? Math.cbrt(light) : light / (3 * KNEE ** 2) + 4 / 29;
const expanded = (value: number): number => (value > KNEE ? cubed(value) : 3 * KNEE ** 2 * (value - 4 / 29));

/** Under D65. The channels must be whole numbers. */
export function toLab(colour: Colour): Lab {
  const red = LINEAR[colour[0]];
  const green = LINEAR[colour[1]];
  const blue = LINEAR[colour[2]];
  const x = compressed(0.433891 * red + 0.376224 * green + 0.189889 * blue);
  const y = compressed(0.212639 * red + 0.715169 * green + 0.072192 * blue);
  const z = compressed(0.01775 * red + 0.109448 * green + 0.872802 * blue);
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

/** Each channel is clipped to what a screen can show. */
export function fromLab(lab: Lab): Colour {
  const middle = (lab[0] + 16) / 116;
  const x = expanded(middle + lab[1] / 500);
  const y = expanded(middle);
  const z = expanded(middle - lab[2] / 200);
  return [
    levelOf(3.080399 * x - 1.537383 * y - 0.543016 * z),
    levelOf(-0.921223 * x + 1.875968 * y + 0.045256 * z),
    levelOf(0.052874 * x - 0.203977 * y + 1.151103 * z),
  ];
}

export const squaredGap = (p: Lab, q: Lab): number =>
  (p[0] - q[0]) ** 2 + (p[1] - q[1]) ** 2 + (p[2] - q[2]) ** 2;

export const labGap = (p: Lab, q: Lab): number => Math.sqrt(squaredGap(p, q));

export const labPlus = (lab: Lab, step: Lab, times = 1): Lab => [
  lab[0] + times * step[0],
  lab[1] + times * step[1],
  lab[2] + times * step[2],
];

const MEMO_BITS = 15;

/**
 * A copy in which `change` has had its say on the colour of each pixel that is not clear.
 * It must depend on the colour alone, since its answers are remembered.
 */
export function mapColours(pixels: Pixels, change: (colour: Colour) => Colour): Pixels {
  const { data } = pixels;
  const changed = data.slice();
  const [asked, answers] = [new Int32Array(2 ** MEMO_BITS).fill(-1), new Uint8Array(3 * 2 ** MEMO_BITS)];
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] === 0) continue;
    const key = (data[at] << 16) | (data[at + 1] << 8) | data[at + 2];
    const slot = Math.imul(key, 0x9e3779b1) >>> (32 - MEMO_BITS);
    if (asked[slot] !== key) {
      asked[slot] = key;
      const answer = change([data[at], data[at + 1], data[at + 2]]);
      for (let channel = 0; channel < 3; channel++) answers[3 * slot + channel] = answer[channel];
    }
    for (let channel = 0; channel < 3; channel++) changed[at + channel] = answers[3 * slot + channel];
  }
  return { ...pixels, data: changed };
}
