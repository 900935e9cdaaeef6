import { base64 } from '@scure/base';
import { range } from 'es-toolkit';
import { z } from 'zod/mini';
import { greatest } from '../../helpers/numbers';
import { flatten, type Layer } from '../../pixels/blending';
import { decodeImage } from '../../pixels/codecs';
import type { Pixels } from '../../pixels/pixels';
import { decodeText } from '../text';
import { checkSize, type Reader } from './clip';

const document = z.object({
  piskel: z.object({
    width: z.int(),
    height: z.int(),
    fps: z.optional(z.number()),
    layers: z.array(z.string()),
    // Piskel writes them as numbers or as text, and an empty list as one blank.
    hiddenFrames: z.optional(z.array(z.union([z.number(), z.string()]))),
  }),
});
const chunk = z.object({ base64PNG: z.string(), layout: z.array(z.array(z.int())) });
const layer = z.object({
  frameCount: z.int(),
  opacity: z.optional(z.number()),
  base64PNG: z.optional(z.string()),
  chunks: z.optional(z.array(chunk)),
});

/** Each layer's frames lie in one or more PNGs, in the columns and rows that their layouts give. */
export const read: Reader = async (bytes, file) => {
  const {
    width,
    height,
    fps,
    layers,
    hiddenFrames = [],
  } = document.parse(JSON.parse((await decodeText(bytes)).text)).piskel;
  const parsed = layers.map((text) => layer.parse(JSON.parse(text)));
  const count = greatest(parsed.map(({ frameCount }) => frameCount));
  checkSize(file, { width, height }, count);
  const pages = range(count).map((): (() => Layer)[] => []);
  for (const {
    opacity,
    base64PNG = '',
    chunks = [{ base64PNG, layout: range(count).map((page) => [page]) }],
  } of parsed) {
    for (const { base64PNG: address, layout } of chunks) {
      const sheet = await decodeImage(
        new Uint8Array(base64.decode(address.slice(address.indexOf(',') + 1))),
        file,
      );
      layout.forEach((column, x) =>
        column.forEach((page, y) =>
          pages[page]?.push(() => ({ pixels: sheet, x: -x * width, y: -y * height, opacity })),
        ),
      );
    }
  }
  const hidden = hiddenFrames.map(String);
  const unhidden = pages.filter((_, page) => !hidden.includes(String(page)));
  const shown = unhidden.length > 0 ? unhidden : pages;
  function* frames(): Iterable<Pixels> {
    for (const page of shown)
      yield flatten(
        { width, height },
        page.map((layerOf) => layerOf()),
      );
  }
  return { width, height, durationsMs: shown.map(() => (fps ? Math.round(1000 / fps) : undefined)), frames };
};
