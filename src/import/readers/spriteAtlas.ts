import { uniq } from 'es-toolkit';
import { z } from 'zod/mini';
import { groupBy } from '../../helpers/lists';
import { greatest } from '../../helpers/numbers';
import { msg, Problem } from '../../messages';
import { encodeAnimatedWebp, type TimedPixels } from '../../pixels/animationEncoders';
import { encloses } from '../../pixels/geometry';
import { crop, wholeOf } from '../../pixels/pixels';
import { warp } from '../../pixels/warp';
import { readBytes, type InputFile } from '../file';
import { sequenceOf } from '../frameNames';
import { parseManifest } from '../manifest/parseManifest';
import { inNaturalOrder } from '../../helpers/paths';
import { checkSize, pagesOfTag, type Unpacked } from './clip';
import { openStill } from './openClip';

// The JSON that Aseprite and TexturePacker write beside a packed sheet, as a hash or as a list, or for Phaser 3 as a list of sheets.

const size = z.object({ w: z.int(), h: z.int() });
const rect = z.extend(size, { x: z.int(), y: z.int() });
const sprite = z.object({
  filename: z.optional(z.string()),
  frame: rect,
  rotated: z.optional(z.boolean()),
  spriteSourceSize: z.optional(rect),
  sourceSize: z.optional(size),
  duration: z.optional(z.number()),
});
const tag = z.object({ name: z.string(), from: z.int(), to: z.int(), direction: z.optional(z.string()) });
const spriteList = z.union([z.array(sprite), z.record(z.string(), sprite)]);
const atlas = z.object({
  frames: z.optional(spriteList),
  textures: z.optional(z.array(z.object({ frames: spriteList }))),
  meta: z.optional(z.object({ frameTags: z.optional(z.array(tag)) })),
});

/** A job: the sprites as one animation, which then stands in for all the files. `pictures` are in the JSON's order. */
export async function unpackAtlas(json: InputFile, pictures: readonly InputFile[]): Promise<Unpacked> {
  const jsonName = json.path;
  const parsed = atlas.safeParse((await parseManifest(json)).fields);
  if (!parsed.success)
    throw new Problem(
      msg('atlas.unreadable', { file: jsonName, field: parsed.error.issues[0].path.join('.') }),
    );
  const { frames: own = [], textures = [{ frames: own }], meta } = parsed.data;
  if (textures.length !== pictures.length)
    throw new Problem(msg('atlas.unreadable', { file: jsonName, field: 'textures' }));

  const sheets = await Promise.all(pictures.map(async (file) => openStill(await readBytes(file), file.path)));
  const named = textures.flatMap(({ frames }, at) =>
    (Array.isArray(frames)
      ? frames
      : Object.entries(frames).map(([filename, each]) => ({ ...each, filename }))
    ).map((each) => ({ ...each, sheet: sheets[at].picture })),
  );
  // A packer lists its sprites in any order. Aseprite's tags count on the order given.
  const sprites = meta?.frameTags
    ? named
    : named.toSorted((a, b) => inNaturalOrder(a.filename ?? '', b.filename ?? ''));
  const sizes = sprites.map(({ frame, sourceSize = frame }) => sourceSize);
  const canvas = { width: greatest(sizes.map(({ w }) => w)), height: greatest(sizes.map(({ h }) => h)) };
  const outside = sprites.find(
    ({ sheet, frame: { x, y, w, h }, rotated }) =>
      !(
        w > 0 &&
        h > 0 &&
        encloses(wholeOf(sheet), { x, y, width: rotated ? h : w, height: rotated ? w : h })
      ),
  );
  if (outside || sprites.length === 0 || sizes.some(({ w, h }) => w < 1 || h < 1))
    throw new Problem(msg('atlas.unreadable', { file: jsonName, field: outside?.filename ?? 'frames' }));
  checkSize(jsonName, canvas, sprites.length);

  function* timed(): Iterable<TimedPixels> {
    for (const [at, { sheet, frame, rotated, spriteSourceSize: trim, duration = 100 }] of sprites.entries()) {
      // A rotated sprite lies a quarter turn clockwise.
      const upright = warp(
        sheet,
        { width: frame.w, height: frame.h },
        (x, y) =>
          rotated ? { x: frame.x + frame.h - y, y: frame.y + x } : { x: frame.x + x, y: frame.y + y },
        true,
      );
      const [left, top] = [
        Math.floor((canvas.width - sizes[at].w) / 2) + (trim?.x ?? 0),
        canvas.height - sizes[at].h + (trim?.y ?? 0),
      ];
      yield { pixels: crop(upright, { ...canvas, x: -left, y: -top }), durationMs: duration };
    }
  }
  const tagged = meta?.frameTags?.map(({ name, from, to, direction = '' }) => ({
    name,
    pages: pagesOfTag(from, to, direction, sprites.length),
  }));
  const runs = [
    ...groupBy(sprites.keys(), (at) => sequenceOf(sprites[at].filename ?? '').replace(/^\/|\/$/g, '')),
  ].map(([name, pages]) => ({ name, pages }));
  return {
    bytes: await encodeAnimatedWebp(timed()),
    tags: tagged?.length ? tagged : runs,
    caveats: uniq(sheets.flatMap(({ caveats }) => caveats)),
  };
}
