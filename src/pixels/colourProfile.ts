import { levelOf, LINEAR } from './perceptual';
import type { Profile, Recolouring } from './profile';

// Colours in another space, to sRGB.

/** sRGB's own profiles differ from each other by this much, and must change no pixel. */
const MOST_SRGB_LEVELS = 3;
const PROBE_LEVELS = [0, 16, 48, 96, 144, 200, 255];

/** `unread` if the profile is damaged, or of a kind that we cannot convert. */
export async function conversionToSrgb(profile: Profile): Promise<Recolouring | 'srgb' | 'unread'> {
  const convert =
    'icc' in profile
      ? await (await import('./iccConversion')).iccConversion(profile.icc)
      : codedConversion(profile.primaries, profile.transfer);
  if (typeof convert === 'string') return convert;

  const colours = PROBE_LEVELS.flatMap((r) =>
    PROBE_LEVELS.flatMap((g) => PROBE_LEVELS.flatMap((b) => [r, g, b, 255])),
  );
  const probe = { width: colours.length / 4, height: 1, data: Uint8ClampedArray.from(colours) };
  convert(probe);
  return probe.data.every((level, at) => Math.abs(level - colours[at]) <= MOST_SRGB_LEVELS)
    ? 'srgb'
    : convert;
}

const SAME = [1, 0, 0, 0, 1, 0, 0, 0, 1];
/** Linear light in each set of primaries, to that of sRGB, row by row. 2 is “not stated”; 5 and 6 are video's near relatives. */
const PRIMARIES: Partial<Record<number, readonly number[]>> = {
  1: SAME,
  2: SAME,
  5: SAME,
  6: SAME,
  // BT.2020
  9: [1.66049, -0.58764, -0.07285, -0.12455, 1.1329, -0.00835, -0.01815, -0.10058, 1.11873],
  // Display P3
  12: [1.22494, -0.22494, 0, -0.04206, 1.04206, 0, -0.01964, -0.07864, 1.09827],
};
const LINEAR_TRANSFER = 8;
/** Those that screens show with sRGB's curve. The rest, such as those of high dynamic range, are not read. */
const USUAL_TRANSFERS = [1, 2, 4, 6, 13, 14, 15];

function codedConversion(primaries: number, transfer: number): Recolouring | 'unread' {
  const [matrix, isLinear] = [PRIMARIES[primaries], transfer === LINEAR_TRANSFER];
  if (!matrix || !(isLinear || USUAL_TRANSFERS.includes(transfer))) return 'unread';
  const lights = isLinear ? LINEAR.map((_, level) => level / 255) : LINEAR;
  return ({ data }) => {
    for (let at = 0; at < data.length; at += 4) {
      const r = lights[data[at]];
      const g = lights[data[at + 1]];
      const b = lights[data[at + 2]];
      for (let row = 0; row < 3; row++)
        data[at + row] = levelOf(matrix[3 * row] * r + matrix[3 * row + 1] * g + matrix[3 * row + 2] * b);
    }
  };
}
