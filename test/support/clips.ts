// Small files of each format, with known frames.
import { readFileSync } from 'node:fs';
import { writePsdUint8Array } from 'ag-psd';
import { range } from 'es-toolkit';
import { zlibSync } from 'fflate';
import { CELL } from '../../src/atlas/grid';
import type { Bytes } from '../../src/helpers/bytes';
import { openClip } from '../../src/import/readers/openClip';
import { openAsEdition } from '../../src/migrations/readers/openAsEdition';
import { encodeAnimatedWebp, encodeGif } from '../../src/pixels/animationEncoders';
import { encodePng } from '../../src/pixels/codecs';
import { contains } from '../../src/pixels/geometry';
import { boundsOf, clearHiddenColour, createPixels, crop, paste, type Pixels } from '../../src/pixels/pixels';
import { warp } from '../../src/pixels/warp';
import { paint } from './art';
import { ase } from './aseprite';
import { ascii, big, pngChunk } from './bytes';
import { bytesFor } from './files';

const SIZE = { width: 24, height: 20 };
/** A block that moves right, in another colour each time. */
export const FRAMES = range(3).map((at) =>
  paint(createPixels(SIZE.width, SIZE.height), (x, y) =>
    contains({ x: 2 + 4 * at, y: 5, width: 10, height: 12 }, { x, y })
      ? [248 - 80 * at, 80 * at, y > 8 ? 40 : 200]
      : null,
  ),
);
export const DURATIONS_MS = [100, 250, 40];
const timed = FRAMES.map((pixels, at) => ({ pixels, durationMs: DURATIONS_MS[at] }));

function apng(): number[] {
  const packed = ({ data }: Pixels) => [
    ...zlibSync(
      Uint8Array.from(
        range(SIZE.height).flatMap((y) => [
          0,
          ...data.subarray(y * SIZE.width * 4, (y + 1) * SIZE.width * 4),
        ]),
      ),
    ),
  ];
  const frames = FRAMES.flatMap((pixels, at) => [
    ...pngChunk('fcTL', [
      ...big(4, Math.max(0, 2 * at - 1), SIZE.width, SIZE.height, 0, 0),
      ...big(2, DURATIONS_MS[at], 1000),
      0,
      0,
    ]),
    ...(at === 0
      ? pngChunk('IDAT', packed(pixels))
      : pngChunk('fdAT', [...big(4, 2 * at), ...packed(pixels)])),
  ]);
  return [
    ...ascii('\x89PNG\r\n\x1a\n'),
    ...pngChunk('IHDR', [...big(4, SIZE.width, SIZE.height), 8, 6, 0, 0, 0]),
    ...pngChunk('acTL', big(4, 3, 0)),
    ...frames,
    ...pngChunk('IEND', []),
  ];
}

/** With a hidden layer over everything, and the tags `idle` and `walk`. */
function aseprite(): Bytes {
  const opening = [ase.layer(), ase.layer({ isVisible: false }), ase.tags([0, 1, 'idle'], [1, 2, 'walk'])];
  const frames = FRAMES.map(({ data }, at) => [
    ...(at === 0 ? opening : []),
    ase.cel(0, SIZE, data),
    ase.cel(
      1,
      SIZE,
      data.map(() => 255),
    ),
  ]);
  return ase.file(SIZE, frames, { durationsMs: DURATIONS_MS });
}

export async function piskel(more: object = {}): Promise<string> {
  const sheet = createPixels(3 * SIZE.width, SIZE.height);
  FRAMES.forEach((frame, at) => paste(sheet, frame, at * SIZE.width, 0));
  const chunks = [
    {
      layout: [[0], [1], [2]],
      base64PNG: `data:image/png;base64,${Buffer.from(await encodePng(sheet)).toString('base64')}`,
    },
  ];
  return JSON.stringify({
    modelVersion: 2,
    piskel: { ...SIZE, fps: 10, ...more, layers: [JSON.stringify({ frameCount: 3, opacity: 1, chunks })] },
  });
}

function psd(): Uint8Array {
  const paper = {
    name: 'Background',
    imageData: paint(createPixels(SIZE.width, SIZE.height), () => [255, 255, 255]),
  };
  const layers = FRAMES.map((imageData, at) => ({ name: `Frame ${at}`, hidden: at > 0, imageData }));
  return writePsdUint8Array({
    ...SIZE,
    children: [paper, layers[0], { name: 'Group', children: [{ ...layers[1], hidden: false }] }, layers[2]],
  } as never);
}

export async function clipFiles(): Promise<Record<string, Bytes>> {
  const files = {
    'a.gif': encodeGif(timed),
    'a.webp': await encodeAnimatedWebp(timed),
    'a.png': Uint8Array.from(apng()),
    'a.aseprite': aseprite(),
    'a.piskel': await piskel(),
    'a.psd': psd(),
  };
  return Object.fromEntries(Object.entries(files).map(([name, contents]) => [name, bytesFor(contents)]));
}

export async function avifFile(): Promise<Bytes> {
  const { default: encode, init } = await import('@jsquash/avif/encode.js');
  await init({ wasmBinary: readFileSync('node_modules/@jsquash/avif/codec/enc/avif_enc.wasm') } as never);
  return new Uint8Array(await encode(FRAMES[0] as ImageData, { lossless: true }));
}

/** TexturePacker's output: every sprite trimmed, and the second one turned. */
export async function packedAtlas() {
  const sheet = createPixels(48, 16);
  const frames = FRAMES.map((pixels, at) => {
    const box = boundsOf(pixels) ?? CELL;
    const rotated = at === 1;
    const art = crop(pixels, box);
    paste(
      sheet,
      rotated
        ? warp(art, { width: box.height, height: box.width }, (x, y) => ({ x: y, y: box.height - x }), true)
        : art,
      16 * at,
      0,
    );
    const size = { w: box.width, h: box.height };
    return {
      filename: `wave_${at}.png`,
      frame: { x: 16 * at, y: 0, ...size },
      rotated,
      spriteSourceSize: { x: box.x, y: box.y, ...size },
      sourceSize: { w: SIZE.width, h: SIZE.height },
    };
  });
  return {
    'pack.json': bytesFor({ frames: frames.reverse(), meta: { image: 'pack.png' } }),
    'pack.png': await encodePng(sheet),
  };
}

export async function framesOf(bytes: Bytes, name = 'clip', edition?: number) {
  const clip = await (edition ? openAsEdition(bytes, name, edition) : openClip(bytes, name));
  const frames: Pixels[] = [];
  for await (const frame of clip.frames()) frames.push(frame);
  frames.forEach(clearHiddenColour);
  return { ...clip, frames };
}
