import { range, sum } from 'es-toolkit';
import { zipSync } from 'fflate';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { drop, inputsOf } from '../../test/support/core';
import { heavyZip, tarOf, zipOf, type Files } from '../../test/support/files';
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
    /a\.zip, .* more than the limit of 5000/,
  ],
  [
    'unpacked size',
    async () => ({ 'a.zip': await zipClaiming(1.1e9) }),
    /a\.zip, this import unpacks to more/,
  ],
  [
    'manifest size',
    async () => ({ 'pet.json': { note: 'x'.repeat(1e6) } }),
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

const megabytes = (count: number) => new Uint8Array(count * 1e6);

test.each<[string, (zip: Uint8Array) => Promise<Files>]>([
  ['side by side', async (zip) => ({ 'a.zip': zip, 'b.zip': zip, 'c.zip': zip, 'a.png': tiny })],
  ['in one zip', async (zip) => ({ 'all.zip': await zipOf({ 'a.zip': zip, 'b.png': zip, c: zip }) })],
  [
    'in a tar and beside it',
    async (zip) => ({ 'a.zip': zip, 'all.tgz': gzipSync(await tarOf({ b: zip, c: zip })) }),
  ],
])('zips %s share one budget', async (_, filesWith) =>
  expect(drop(await filesWith(await heavyZip(400)))).rejects.toThrow(
    'unpacks to more than the limit of 1000 MB',
  ),
);

test('zips share one count of entries', async () => {
  const zip = zipSync(Object.fromEntries(range(2600).map((at) => [`${at}/`, new Uint8Array()])));
  await expect(drop({ 'a.zip': zip, 'b.zip': zip })).rejects.toThrow(
    'With b.zip, the archives of this import hold more than the limit of 5000',
  );
});

test('a tar.gz is judged by what it declares, before that is unpacked', async () => {
  const header = Buffer.from((await tarOf({ 'a.png': tiny })).subarray(0, 512));
  header.write((1.1e9).toString(8).padStart(11, '0'), 124);
  header.write(
    `${sum([...header.fill(' ', 148, 156)])
      .toString(8)
      .padStart(6, '0')}\0`,
    148,
  );
  await expect(drop({ 'a.tgz': gzipSync(Buffer.concat([header, megabytes(1)])) })).rejects.toThrow(
    'a.tgz, this import unpacks to more',
  );
});

test('a large drop within the budget is unpacked whole', async () => {
  const inner = await tarOf({ 'big.bin': megabytes(60), 'a.png': tiny });
  const entries = await surveyFiles(inputsOf({ 'a.zip': await zipOf({ 'b.tgz': gzipSync(inner) }) }));
  expect(entries.map(({ path, blob }) => [path, blob.size])).toEqual([
    ['a.zip/b.tgz/a.png', tiny.length],
    ['a.zip/b.tgz/big.bin', 60e6],
  ]);
});

test('a zip that holds more than it declares is damaged', async () => {
  const zip = Buffer.from(await zipOf({ 'a.png': megabytes(2) }, { zip64: false }));
  zip.writeUInt32LE(5000, zip.lastIndexOf('PK\x01\x02') + 24);
  await expect(drop({ 'a.zip': zip })).rejects.toThrow('a.zip is a damaged');
});
