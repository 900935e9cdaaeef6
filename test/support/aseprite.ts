// Aseprite files, chunk by chunk.
import { zlibSync } from 'fflate';
import type { Size } from '../../src/pixels/pixels';
import { ascii, little, zeros } from './bytes';

const text = (name: string) => [...little(2, name.length), ...ascii(name)];
const chunk = (type: number, body: number[]) => [...little(4, body.length + 6), ...little(2, type), ...body];
const celHead = (layer: number, type: number, zIndex: number) => [
  ...little(2, layer, 0, 0),
  255,
  ...little(2, type, zIndex),
  ...zeros(5),
];

export const ase = {
  layer: ({ isVisible = true, isGroup = false, depth = 0, opacity = 255, name = 'Layer' } = {}) =>
    chunk(0x2004, [...little(2, +isVisible, +isGroup, depth, 0, 0, 0), opacity, 0, 0, 0, ...text(name)]),
  cel: (layer: number, { width, height }: Size, data: ArrayLike<number>) =>
    chunk(0x2005, [...celHead(layer, 2, 0), ...little(2, width, height), ...zlibSync(Uint8Array.from(data))]),
  linkedCel: (layer: number, frame: number, zIndex = 0) =>
    chunk(0x2005, [...celHead(layer, 1, zIndex), ...little(2, frame)]),
  tags: (...tags: [from: number, to: number, name: string][]) =>
    chunk(0x2018, [
      ...little(2, tags.length),
      ...zeros(8),
      ...tags.flatMap(([from, to, name]) => [...little(2, from, to), ...zeros(13), ...text(name)]),
    ]),
  paletteEntry: (index: number, rgba: number[]) =>
    chunk(0x2019, [...little(4, 256, index, index), ...zeros(10), ...rgba]),
  profile: (icc: Uint8Array) =>
    chunk(0x2007, [...little(2, 2), ...zeros(14), ...little(4, icc.length), ...icc]),

  file(
    { width, height }: Size,
    frames: number[][][],
    { depth = 32, flags = 1, durationsMs = [] as number[] } = {},
  ) {
    const body = frames.flatMap((chunks, at) => [
      ...little(4, chunks.flat().length + 16),
      ...little(2, 0xf1fa, chunks.length, durationsMs[at] ?? 100, 0),
      ...zeros(4),
      ...chunks.flat(),
    ]);
    return Uint8Array.from([
      ...little(4, 128 + body.length),
      ...little(2, 0xa5e0, frames.length, width, height, depth),
      ...little(4, flags),
      ...zeros(110),
      ...body,
    ]);
  },
};
