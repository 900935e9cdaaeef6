// Turns what was decided about a picture into each figure's own cut.
import { isVivid } from '../pixels/colour';
import { crop, type Pixels } from '../pixels/pixels';
import { clipRuns, stamp, stencilOf } from '../pixels/regions';
import { cropBytes, grown, shiftedRuns } from '../pixels/stencils';
import { wideBlendOf } from './background/blendWidth';
import { crevicesIn, withOwnHoles } from './background/enclosed';
import { narrowedTo } from './background/recipes';
import type { Cut } from './cut';
import type { Framed } from './figures/cutFigure';
import { middleOf } from './keyer/recipe';
import { USUAL_BLEND_PX } from './keyer/unmix';
import { addTo, createMatte, type Matte } from './matte/matte';
import { softEdge } from './matte/softEdge';
import { needsMatte, type Separation } from './separate';

/** One cut for each of the frames, and the matte that takes the keyer's place, if one does. */
export function settleCuts(
  picture: Pixels,
  separation: Separation,
  frames: readonly Framed[],
): { cuts: Cut[]; matte?: Matte } {
  const { background, figure } = separation;
  const blendPx = background.key && background.edges === 'soft' ? wideBlendOf(picture, figure) : undefined;
  if (needsMatte(separation))
    return {
      cuts: frames.map(({ crop: area, without }) => ({ crop: area, background, without })),
      matte: matteOf(picture, separation, frames, blendPx ?? USUAL_BLEND_PX),
    };
  const cuts = frames.map(({ crop: area, without }) => {
    const { key, ...recipe } = narrowedTo(background, picture, area);
    const crevices =
      key && isVivid(middleOf(key)) && recipe.edges === 'soft'
        ? crevicesIn(crop(picture, area), cropBytes(figure, area), { ...recipe, key })
        : [];
    return {
      crop: area,
      background: { ...recipe, key, ...(blendPx && { blendPx }) },
      cleared: [...clipRuns(separation.cleared, area), ...shiftedRuns(crevices, area.x, area.y)],
      kept: clipRuns(separation.kept, area),
      without,
    };
  });
  return { cuts };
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
    if (learned && key) {
      // A pale rim looks like a blend, but the model has seen where the figure ends.
      const seen = cropBytes(learned, area).data;
      soft.data.forEach(
        (opacity, pixel) => (soft.data[pixel] = Math.max(opacity, figure.data[pixel] * seen[pixel])),
      );
    }
    addTo(matte, soft, area);
  }
  return matte;
}
