import decode, { init } from '@discourse/gif/decode.js';
import { joinBytes, viewOf, type Bytes } from '../../helpers/bytes';
import { loadedOnce } from '../../pixels/loadedOnce';
import { areaOf, encloses } from '../../pixels/geometry';
import { hasText } from '../../pixels/imageHeader';
import { createPixels, wholeOf, type Pixels, type Rect, type Size } from '../../pixels/pixels';
import { iccProfile } from '../../pixels/profile';
import { wasmOf } from '../../pixels/wasmFiles';
import { LIMITS } from '../limits';
import { asBrowsersPlay, checkSize, type Reader } from './clip';
import { gifBlocks, headOfGif, payloadOf } from './gifBlocks';
import { clipOfPatches, type Patch } from './patches';

const TRAILER = Uint8Array.of(0x3b);
const LOOPING_BLOCKS = ['NETSCAPE2.0', 'ANIMEXTS1.0'];
const DISPOSALS: Partial<Record<number, Patch['then']>> = { 2: 'clear', 3: 'restore' };

interface GifImage {
  readonly image: Bytes;
  readonly control?: Bytes;
}

// Its types lag behind its code, which wants the file in an object.
const started = loadedOnce(async () => init({ module_or_path: await wasmOf('gif') }));

const delayOf = (control?: Bytes): number => (control ? viewOf(control).getUint16(4, true) : 0);
const disposalOf = (control?: Bytes): Patch['then'] => DISPOSALS[((control?.[3] ?? 0) >> 2) & 7] ?? 'keep';

function rectOf(image: Bytes): Rect {
  const [x, y, width, height] = [1, 3, 5, 7].map((at) => viewOf(image).getUint16(at, true));
  return { x, y, width, height };
}

export const read: Reader = async (bytes, file) => {
  const size = { width: viewOf(bytes).getUint16(6, true), height: viewOf(bytes).getUint16(8, true) };
  const { images, isAnimation, icc } = contentsOf(bytes, file, size);
  const delays = images.map(({ control }) => delayOf(control));
  const isUntimed = isAnimation && delays.every((delay) => delay === 0);

  await started();
  const patches = images.map(({ image, control }, at): Patch => {
    const [rect, then] = [rectOf(image), disposalOf(control)];
    // With no delay, an image is only a part of the next frame, unless it is whole or is taken away before then.
    const standsAlone = !!control && (then !== 'keep' || encloses(rect, wholeOf(size)));
    const isShown = delays[at] > 0 || isUntimed || standsAlone || at === images.length - 1;
    return {
      ...rect,
      decode: () => decodeAlone(headOfGif(bytes), image, control),
      blends: true,
      then,
      durationMs: isShown ? asBrowsersPlay(10 * delays[at]) : null,
    };
  });
  return {
    ...clipOfPatches(file, size, patches),
    profile: iccProfile(icc),
    caveats: patches.some(({ durationMs }) => durationMs === null) ? ['merged'] : [],
  };
};

function contentsOf(
  bytes: Bytes,
  file: string,
  size: Size,
): { images: GifImage[]; isAnimation: boolean; icc?: Bytes } {
  const images: GifImage[] = [];
  let control: Bytes | undefined;
  let icc: Bytes | undefined;
  let [count, isAnimation] = [0, false];
  for (const block of gifBlocks(bytes, file)) {
    isAnimation ||=
      block.kind === 'application' && LOOPING_BLOCKS.some((name) => hasText(block.bytes, 3, name));
    if (block.kind === 'application' && hasText(block.bytes, 3, 'ICCRGBG1012')) icc = payloadOf(block);
    // Past the limit they are only counted, for the refusal.
    if (block.kind === 'image' && ++count <= LIMITS.clipFrames) images.push({ image: block.bytes, control });
    if (block.kind === 'control') control = block.bytes;
    else if (block.kind === 'image' || block.kind === 'text') control = undefined;
  }
  checkSize(file, size, count);
  return { images, isAnimation, icc };
}

/** The codec would keep every frame at once, so each image is wrapped as a still of its own size. */
async function decodeAlone(head: Bytes, image: Bytes, control: Bytes = new Uint8Array()): Promise<Pixels> {
  if (areaOf(rectOf(image)) === 0) return createPixels(0, 0);
  const still = joinBytes([head, control, image, TRAILER]);
  const imageAt = head.length + control.length;
  still.set(image.subarray(5, 9), 6);
  still.fill(0, imageAt + 1, imageAt + 5);
  const { width, height, data } = await decode(still.buffer);
  return { width, height, data };
}
