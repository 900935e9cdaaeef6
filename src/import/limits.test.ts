import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { drop } from '../../test/support/core';
import { zipOf, type Files } from '../../test/support/files';
import type { Bytes } from '../helpers/bytes';
import { encodeAnimatedWebp } from '../pixels/animationEncoders';
import { encodePng } from '../pixels/codecs';
import { createPixels } from '../pixels/pixels';
import { surveyFiles } from './inputFile';

const tiny = await encodePng(createPixels(1, 1));

function pngOfSize(width: number, height: number): Bytes {
  const file = tiny.slice();
  new DataView(file.buffer).setUint32(16, width);
  new DataView(file.buffer).setUint32(20, height);
  return file;
}

async function zipClaiming(unpackedBytes: number): Promise<Bytes> {
  const zip = Buffer.from(await zipOf({ 'a.png': tiny }, { zip64: false }));
  zip.writeUInt32LE(unpackedBytes, zip.lastIndexOf('PK\x01\x02') + 24);
  return new Uint8Array(zip);
}

const clipOf = (frames: number, side: number) =>
  encodeAnimatedWebp(Array(frames).fill({ pixels: createPixels(side, side), durationMs: 50 }));

test.each<[string, () => Promise<Files>, RegExp]>([
  ['pixels', async () => ({ 'a.png': pngOfSize(9000, 8000) }), /a\.png is 9000×8000, over the limit of 64/],
  ['frames', async () => ({ 'a.webp': await clipOf(2001, 1) }), /a\.webp has 2001 frames/],
  [
    'pixels in all frames',
    async () => ({ 'a.webp': await clipOf(1100, 1000) }),
    /a\.webp is over the limit of 1000 megapixels/,
  ],
  [
    'entries',
    async () => ({
      'a.zip': await zipOf(Object.fromEntries(range(5001).map((at) => [`${at}`, ''])), { level: 0 }),
    }),
    /a\.zip holds more than the limit of 5000/,
  ],
  ['unpacked size', async () => ({ 'a.zip': await zipClaiming(1.1e9) }), /a\.zip unpacks to more/],
  [
    'manifest size',
    async () => ({ 'pet.json': { note: 'x'.repeat(1e6) }, 'a.png': tiny }),
    /pet\.json is larger than the limit of 1 MB/,
  ],
])('too many %s are refused', async (_, files, message) =>
  expect(drop(await files())).rejects.toThrow(message),
);

test('a file over the limit is refused unread', async () => {
  const blob = new Blob([tiny, ...Array<Blob>(201).fill(new Blob([new Uint8Array(1e6)]))]);
  await expect(surveyFiles([{ path: 'a.png', blob }])).rejects.toThrow(
    'a.png is larger than the limit of 200 MB',
  );
});
