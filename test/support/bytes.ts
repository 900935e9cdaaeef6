// For writing file formats by hand.
import { crc32 } from 'node:zlib';
import { range } from 'es-toolkit';

export const little = (bytes: number, ...values: number[]) =>
  values.flatMap((value) => range(bytes).map((at) => (value >>> (8 * at)) & 0xff));
export const big = (bytes: number, ...values: number[]) =>
  values.flatMap((value) => little(bytes, value).reverse());
export const zeros = (count: number) => Array<number>(count).fill(0);
export const ascii = (text: string) => [...Buffer.from(text, 'latin1')];

export const pngChunk = (tag: string, body: ArrayLike<number> & Iterable<number>) => [
  ...big(4, body.length),
  ...ascii(tag),
  ...body,
  ...big(4, crc32(Buffer.from([...ascii(tag), ...body]))),
];
