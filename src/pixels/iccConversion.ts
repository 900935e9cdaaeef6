// Through Little CMS.
import { range } from 'es-toolkit';
import { instantiate, TYPE_CMYK_8, TYPE_GRAY_8, TYPE_RGB_8, TYPE_RGBA_8 } from 'lcms-wasm';
import { loadedOnce } from './loadedOnce';
import type { Pixels } from './pixels';
import type { Recolouring } from './profile';
import { wasmOptions } from './wasmFiles';

const PERCEPTUAL = 0;
const BLACK_POINT_COMPENSATION = 0x2000;
const DESCRIPTION = 0;
/** Pixels at a time, so that its memory stays small. */
const BATCH = 1 << 18;
const FORMATS = {
  RGB: [TYPE_RGBA_8, TYPE_RGBA_8],
  GRAY: [TYPE_GRAY_8, TYPE_RGB_8],
  CMYK: [TYPE_CMYK_8, TYPE_RGB_8],
};
type Space = keyof typeof FORMATS;

const started = loadedOnce(async () => instantiate(await wasmOptions('lcms')));

/** ICC.1, section 7.2.6. */
const spaceOf = (icc: Uint8Array): string => String.fromCharCode(...icc.subarray(16, 20)).trim();

type Transform = (samples: Uint8Array | Uint8ClampedArray, count: number) => Uint8Array;

/** Null if the profile is damaged. Nothing is kept between calls, so nothing has to be freed. */
async function transformOf(
  icc: Uint8Array,
  space: Space,
): Promise<{ name: string; use: (work: (transform: Transform) => void) => void } | null> {
  const lcms = await started();
  const use = (work: (transform: Transform, name: string) => void): boolean => {
    const [profile, srgb] = [lcms.cmsOpenProfileFromMem(icc, icc.length), lcms.cmsCreate_sRGBProfile()];
    const [from, to] = FORMATS[space];
    const handle =
      profile && lcms.cmsCreateTransform(profile, from, srgb, to, PERCEPTUAL, BLACK_POINT_COMPENSATION);
    if (handle) {
      work(
        (samples, count) => lcms.cmsDoTransform(handle, samples, count),
        lcms.cmsGetProfileInfoASCII(profile, DESCRIPTION, 'en', 'US'),
      );
      lcms.cmsDeleteTransform(handle);
    }
    for (const each of [profile, srgb]) if (each) lcms.cmsCloseProfile(each);
    return !!handle;
  };
  let name = '';
  return use((_, described) => (name = described)) ? { name, use } : null;
}

/** Converts four samples a pixel in place, to red, green and blue. The fourth is left as it was. */
function inBatches(data: Pixels['data'], transform: Transform, outputStep: number): void {
  for (let start = 0; start < data.length; start += 4 * BATCH) {
    const batch = data.subarray(start, start + 4 * BATCH);
    const output = transform(batch, batch.length / 4);
    for (let at = 0, from = 0; at < batch.length; at += 4, from += outputStep) {
      batch[at] = output[from];
      batch[at + 1] = output[from + 1];
      batch[at + 2] = output[from + 2];
    }
  }
}

export async function iccConversion(icc: Uint8Array): Promise<Recolouring | 'srgb' | 'unread'> {
  const space = spaceOf(icc);
  const opened = (space === 'RGB' || space === 'GRAY') && (await transformOf(icc, space));
  if (!opened) return 'unread';
  // Its fourth version also has tables for printing, which would shift every colour.
  if (/^sRGB[ _]v4/.test(opened.name)) return 'srgb';
  if (space === 'RGB') return ({ data }) => opened.use((transform) => inBatches(data, transform, 4));

  let greys: Uint8Array = new Uint8Array();
  opened.use((transform) => (greys = transform(Uint8Array.from(range(256)), 256)));
  return ({ data }) => {
    for (let at = 0; at < data.length; at++) if (at % 4 < 3) data[at] = greys[3 * data[at] + 1];
  };
}

/** Turns the four inks of each pixel into red, green and blue, in place. False if the profile is not a printer's. */
export async function inksToSrgb(inks: Pixels['data'], icc: Uint8Array): Promise<boolean> {
  const opened = spaceOf(icc) === 'CMYK' && (await transformOf(icc, 'CMYK'));
  if (opened) opened.use((transform) => inBatches(inks, transform, 3));
  return !!opened;
}
