// Turns what was decided about a picture into each frame's recipe, so that it is never decided again.
import type { Art, SourceId, SourceRef } from '../atlas/project';
import { hashOf, type Bytes } from '../helpers/bytes';
import { isVivid } from '../pixels/colour';
import { crop, type Pixels } from '../pixels/pixels';
import { clipRuns, stamp, stencilOf, type Run } from '../pixels/regions';
import { cropBytes, grown, shiftedRuns } from '../pixels/stencils';
import { wideBlendOf } from './background/blendWidth';
import { crevicesIn, withOwnHoles } from './background/enclosed';
import { narrowedTo } from './background/recipes';
import type { Framed } from './figures/cutFigure';
import { middleOf } from './keyer/recipe';
import { EDGE } from './keyer/unmix';
import { addTo, createMatte, encodeMatte, type Matte } from './matte/matte';
import { softEdge } from './matte/softEdge';
import { needsMatte, type Separation } from './separate';

interface Recorded {
  /** One for each of the crops, without its source. */
  readonly arts: readonly Omit<Art, keyof SourceRef>[];
  readonly matte?: Matte;
  /** Files by their hash. */
  readonly blobs: ReadonlyMap<SourceId, Bytes>;
}

export async function storeMatte(matte: Matte): Promise<[SourceId, Bytes]> {
  const bytes = encodeMatte(matte);
  return [await hashOf(bytes), bytes];
}

export async function recordArt(
  picture: Pixels,
  separation: Separation,
  frames: readonly Framed[],
): Promise<Recorded> {
  const { background, figure } = separation;
  const blendPx = background.key && background.edges === 'soft' ? wideBlendOf(picture, figure) : undefined;
  const nonEmpty = (field: 'without' | 'cleared' | 'kept', runs: readonly Run[]): Partial<Art> =>
    runs.length > 0 ? { [field]: runs } : {};
  if (needsMatte(separation)) {
    const matte = matteOf(picture, separation, frames, blendPx ?? EDGE.usualBlendPx);
    const [id, bytes] = await storeMatte(matte);
    const arts = frames.map(({ crop: area, without }) => ({
      crop: area,
      background,
      matte: id,
      ...nonEmpty('without', without),
    }));
    return { arts, matte, blobs: new Map([[id, bytes]]) };
  }
  const arts = frames.map(({ crop: area, without }) => {
    const { key, ...recipe } = narrowedTo(background, picture, area);
    const crevices =
      key && isVivid(middleOf(key)) && recipe.edges === 'soft'
        ? crevicesIn(crop(picture, area), cropBytes(figure, area), { ...recipe, key })
        : [];
    return {
      crop: area,
      background: { ...recipe, key, ...(blendPx && { blendPx }) },
      ...nonEmpty('cleared', [
        ...clipRuns(separation.cleared, area),
        ...shiftedRuns(crevices, area.x, area.y),
      ]),
      ...nonEmpty('kept', clipRuns(separation.kept, area)),
      ...nonEmpty('without', without),
    };
  });
  return { arts, blobs: new Map() };
}

function matteOf(picture: Pixels, separation: Separation, frames: readonly Framed[], blendPx: number): Matte {
  const { background, learned, squares, cleared, kept } = separation;
  const { key } = background;
  if (learned && !key && cleared.length + kept.length === 0) return learned;
  const matte = createMatte(picture);
  for (const { crop: area, without } of frames) {
    const [pixels, outline] = [crop(picture, area), cropBytes(separation.figure, area)];
    stamp(outline, without, 0, area);
    const figure = key
      ? withOwnHoles(pixels, outline, { ...background, key }, squares && cropBytes(squares, area))
      : outline;
    stamp(figure, [...cleared, ...without], 0, area);
    stamp(figure, kept, 1, area);
    const soft = softEdge(pixels, figure, blendPx);
    if (learned && !key) {
      // Away from the artist's strokes, the model's edge stays as it was.
      const [redone, before] = [
        grown(stencilOf([...cleared, ...kept], area), blendPx).data,
        cropBytes(learned, area).data,
      ];
      soft.data.forEach((opacity, pixel) => (soft.data[pixel] = redone[pixel] ? opacity : before[pixel]));
    }
    addTo(matte, soft, area);
  }
  return matte;
}
