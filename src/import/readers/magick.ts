// The rarer formats, through ImageMagick. It is large, so it is fetched only when one of them comes.
import {
  ColorSpace,
  initializeImageMagick,
  MagickImage,
  MagickImageCollection,
  MagickReadSettings,
  ResourceLimits,
  type IMagickImage,
  type MagickFormat,
} from '@imagemagick/magick-wasm';
import { gunzipSync } from 'fflate';
import { isGzip, type Bytes } from '../../helpers/bytes';
import { leastBy, present } from '../../helpers/lists';
import { areaOf } from '../../pixels/geometry';
import { loadedOnce } from '../../pixels/loadedOnce';
import { crop, wholeOf, type Pixels } from '../../pixels/pixels';
import { iccProfile } from '../../pixels/profile';
import { noteSwelling } from '../../pixels/swelling';
import { wasmOf } from '../../pixels/wasmFiles';
import { asBrowsersPlay, checkSize, type Clip } from './clip';

const started = loadedOnce(async (): Promise<void> => {
  const file = (await wasmOf('magick')) ?? new Uint8Array();
  await initializeImageMagick(isGzip(file) ? gunzipSync(file) : file);
  noteSwelling();
  // Its own files would lie in memory too.
  ResourceLimits.disk = 0n;
});

/** What a file's several pictures are: frames if they are of one size, or else sizes of one picture, or none of its. */
type Several = 'frames' | 'sizes' | 'first';

interface Decoded {
  readonly pixels: Pixels;
  readonly durationMs?: number;
}

/** `format` is always given, so that no file can choose another of ImageMagick's readers. */
export const readerFor =
  (format: MagickFormat, several: Several) =>
  async (bytes: Bytes, file: string): Promise<Clip> => {
    await started();
    const settings = new MagickReadSettings({
      format,
      ...(several === 'first' && { frameIndex: 0, frameCount: 1 }),
    });
    // Photoshop keeps its layers in a TIFF beside the picture that they make.
    settings.setDefine('tiff:ignore-layers', 'true');
    return MagickImageCollection.use(async (images): Promise<Clip> => {
      images.ping(bytes, settings);
      for (const image of images) checkSize(file, image, images.length);
      images.read(bytes, settings);
      for (const image of images) image.autoOrient();

      const largest = leastBy([...images], (image) => -areaOf(image) * image.depth);
      const { width, height } = largest;
      const areFrames =
        several === 'frames' && images.every((image) => image.width === width && image.height === height);
      // A copy, as it lies in memory that is freed with the images.
      const icc = largest.getColorProfile()?.data.slice();
      const isInk = largest.colorSpace === ColorSpace.CMYK;
      const frames = await Promise.all(
        (areFrames ? [...images] : [largest]).map((image) => decoded(image, icc)),
      );
      return {
        width,
        height,
        durationsMs: frames.map(({ durationMs }) => durationMs),
        profile: isInk ? undefined : iccProfile(icc),
        caveats: present([
          isInk && 'converted',
          !icc && warnsOfProfile(bytes, settings) && 'profileUnread',
          several === 'frames' && !areFrames && 'onePage',
        ]),
        frames: () => frames.map(({ pixels }) => crop(pixels, wholeOf(pixels))),
      };
    });
  };

/** ImageMagick reads on past a profile that is cut off. It warns, but only when it is asked for a single image. */
function warnsOfProfile(bytes: Bytes, settings: MagickReadSettings): boolean {
  const warnings: Error[] = [];
  const image = MagickImage.create();
  image.onWarning = ({ error }) => void warnings.push(error, ...error.relatedErrors);
  try {
    image.ping(bytes, settings);
  } finally {
    image.dispose();
  }
  return warnings.some(({ message }) => /\b(icc|profile)\b/i.test(message));
}

function samplesOf(image: IMagickImage, channels: string): Pixels['data'] {
  const samples = image.getPixels((pixels) => pixels.toByteArray(0, 0, image.width, image.height, channels));
  if (!samples) throw new RangeError('no pixels');
  return new Uint8ClampedArray(samples);
}

async function decoded(image: IMagickImage, icc?: Uint8Array): Promise<Decoded> {
  const { width, height, colorSpace, animationDelay, animationTicksPerSecond } = image;
  const inks = icc && colorSpace === ColorSpace.CMYK ? samplesOf(image, 'CMYK') : undefined;
  // With a profile, the numbers are to stay as they are until it is applied.
  if (colorSpace === ColorSpace.CMYK || !icc) image.colorSpace = ColorSpace.sRGB;
  const data = samplesOf(image, 'RGBA');
  if (inks && icc && (await (await import('../../pixels/iccConversion')).inksToSrgb(inks, icc)))
    for (let at = 0; at < data.length; at++) if (at % 4 < 3) data[at] = inks[at];
  return {
    pixels: { width, height, data },
    durationMs:
      animationDelay > 0
        ? asBrowsersPlay(Math.round((1000 * animationDelay) / animationTicksPerSecond))
        : undefined,
  };
}
