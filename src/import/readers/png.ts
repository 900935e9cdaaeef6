import apng from 'apng-js';
import { bytesOf } from '../../helpers/bytes';
import { countOf } from '../../helpers/lists';
import { decodeImage } from '../../pixels/codecs';
import { readImageHeader } from '../../pixels/imageHeader';
import { asBrowsersPlay, checkSize, type Reader } from './clip';
import { partsTagged } from './containers';
import { clipOfPatches, type Patch } from './patches';
import { profileIn } from './profileIn';
import { readStillImage } from './still';

// Bundlers disagree about where an old package's default export is.
const parseApng = (apng as unknown as { default?: typeof apng }).default ?? apng;

/** W3C PNG Specification, third edition, section 11.3.6. */
export const read: Reader = async (bytes, file) => {
  const header = readImageHeader(bytes);
  if (!header?.animated || !header.complete) return readStillImage(bytes, file);
  checkSize(file, header, countOf(partsTagged(bytes, 'fcTL')));
  const parsed = parseApng(bytes.slice().buffer);
  if (parsed instanceof Error) throw parsed;
  const patches = parsed.frames.map(
    ({ left: x, top: y, width, height, delay, disposeOp, blendOp, imageData }): Patch => ({
      x,
      y,
      width,
      height,
      decode: async () => decodeImage(await bytesOf(imageData ?? new Blob()), file),
      blends: blendOp === 1,
      then: (['keep', 'clear', 'restore'] as const)[disposeOp] ?? 'keep',
      durationMs: asBrowsersPlay(Math.round(delay)),
    }),
  );
  return { ...clipOfPatches(file, parsed, patches), profile: profileIn(bytes) };
};
