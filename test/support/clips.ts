// Small files of each format, with known frames.
import { readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { writePsdUint8Array } from 'ag-psd';
import { range } from 'es-toolkit';
import { zlibSync } from 'fflate';
import { CELL } from '../../src/atlas/grid';
import type { Bytes } from '../../src/helpers/bytes';
import { openClip } from '../../src/import/readers/formats';
import { encodeAnimatedWebp, encodeGif } from '../../src/pixels/animationEncoders';
import { encodePng } from '../../src/pixels/codecs';
import { contains } from '../../src/pixels/geometry';
import { boundsOf, clearHiddenColour, createPixels, crop, paste, type Pixels } from '../../src/pixels/pixels';
import { warp } from '../../src/pixels/warp';
import { paint } from './art';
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

const little = (bytes: number, ...values: number[]) =>
  values.flatMap((value) => range(bytes).map((at) => (value >>> (8 * at)) & 0xff));
const big = (bytes: number, ...values: number[]) => values.flatMap((value) => little(bytes, value).reverse());
const zeros = (count: number) => Array<number>(count).fill(0);
const ascii = (text: string) => [...Buffer.from(text, 'latin1')];

function apng(): number[] {
  const chunk = (tag: string, body: number[]) => [
    ...big(4, body.length),
    ...ascii(tag),
    ...body,
    ...big(4, crc32(Buffer.from([...ascii(tag), ...body]))),
  ];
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
    ...chunk('fcTL', [
      ...big(4, Math.max(0, 2 * at - 1), SIZE.width, SIZE.height, 0, 0),
      ...big(2, DURATIONS_MS[at], 1000),
      0,
      0,
    ]),
    ...(at === 0 ? chunk('IDAT', packed(pixels)) : chunk('fdAT', [...big(4, 2 * at), ...packed(pixels)])),
  ]);
  return [
    ...ascii('\x89PNG\r\n\x1a\n'),
    ...chunk('IHDR', [...big(4, SIZE.width, SIZE.height), 8, 6, 0, 0, 0]),
    ...chunk('acTL', big(4, 3, 0)),
    ...frames,
    ...chunk('IEND', []),
  ];
}

/** With a hidden layer over everything, and the tags `idle` and `walk`. */
function aseprite(): number[] {
  const text = (name: string) => [...little(2, name.length), ...ascii(name)];
  const chunk = (type: number, body: number[]) => [
    ...little(4, body.length + 6),
    ...little(2, type),
    ...body,
  ];
  const layer = (flags: number) =>
    chunk(0x2004, [...little(2, flags, 0, 0, 0, 0, 0), 255, 0, 0, 0, ...text('Layer')]);
  const cel = (index: number, data: ArrayLike<number>) =>
    chunk(0x2005, [
      ...little(2, index, 0, 0),
      255,
      ...little(2, 2, 0),
      ...zeros(5),
      ...little(2, SIZE.width, SIZE.height),
      ...zlibSync(Uint8Array.from(data)),
    ]);
  const tag = (from: number, to: number, name: string) => [
    ...little(2, from, to),
    ...zeros(13),
    ...text(name),
  ];
  const opening = [
    layer(1),
    layer(0),
    chunk(0x2018, [...little(2, 2), ...zeros(8), ...tag(0, 1, 'idle'), ...tag(1, 2, 'walk')]),
  ];
  const frames = FRAMES.flatMap(({ data }, at) => {
    const chunks = [
      ...(at === 0 ? opening : []),
      cel(0, data),
      cel(
        1,
        data.map(() => 255),
      ),
    ];
    return [
      ...little(4, chunks.flat().length + 16),
      ...little(2, 0xf1fa, chunks.length, DURATIONS_MS[at], 0),
      ...zeros(4),
      ...chunks.flat(),
    ];
  });
  return [
    ...little(4, 128 + frames.length),
    ...little(2, 0xa5e0, 3, SIZE.width, SIZE.height, 32),
    ...little(4, 1),
    ...zeros(110),
    ...frames,
  ];
}

async function piskel(): Promise<string> {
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
    piskel: { ...SIZE, fps: 10, layers: [JSON.stringify({ frameCount: 3, opacity: 1, chunks })] },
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
    'a.aseprite': Uint8Array.from(aseprite()),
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

export async function framesOf(bytes: Bytes, name = 'clip') {
  const clip = await openClip(bytes, name);
  const frames: Pixels[] = [];
  for await (const frame of clip.frames()) frames.push(frame);
  frames.forEach(clearHiddenColour);
  return { ...clip, frames };
}
