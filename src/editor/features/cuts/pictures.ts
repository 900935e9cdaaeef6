import { readAgain } from '../../../arrange/tools';
import type { Cutting, Picture } from '../../../atlas/project';
import type { Context } from '../../../core/engine';
import { keyedOn } from '../../../cutout/background/recipes';
import { ALREADY_CLEAR } from '../../../cutout/keyer/recipe';
import { takeIn } from '../../../import/cargo';
import type { OnProgress } from '../../../import/context';
import { baseName } from '../../../helpers/paths';
import { cargoOf } from '../../../import/take';
import { msg, Problem } from '../../../messages';
import { colourOf } from '../../../pixels/colour';
import { drawOver } from '../../../pixels/painting';
import { createPixels, wholeOf, type Pixels } from '../../../pixels/pixels';
import { withBoxes } from './boxEdits';

export async function wholePicture(
  { source, name, ...size }: Picture,
  { jobs, sources }: Context,
): Promise<Pixels> {
  return (await jobs.loadArt(await sources.bytes(source), name, [{ source, crop: wholeOf(size) }]))[0];
}

/** Exactly the art that these cuts would give, each piece where it was drawn. */
export async function cutOutPicture(source: Picture, cutting: Cutting, context: Context): Promise<Pixels> {
  const picture = createPixels(source.width, source.height);
  for (const { figure, pixels } of (await readAgain(source, cutting, context)).lines.flat())
    drawOver(picture, pixels, figure.art.crop.x, figure.art.crop.y);
  return picture;
}

/** The cutting with its boxes found afresh. */
export async function withBoxesFound(source: Picture, cutting: Cutting, context: Context): Promise<Cutting> {
  return withBoxes(
    cutting,
    (await readAgain(source, { ...cutting, lines: undefined }, context)).boxes.flat(),
  );
}

export const METHODS = ['key', 'model', 'none'] as const;
type Method = (typeof METHODS)[number];

export const methodOf = ({ background, learned }: Cutting): Method =>
  background.key ? 'key' : learned ? 'model' : 'none';

/** The cutting with its background worked out afresh, in another way. Its cuts and strokes stay. */
export async function withMethod(
  source: Picture,
  { learned, ...cutting }: Cutting,
  method: Method,
  context: Context,
  onProgress: OnProgress,
): Promise<Cutting> {
  if (method === 'none') return { ...cutting, background: ALREADY_CLEAR };
  if (method === 'key') {
    const found = (await readAgain(source, {}, context)).cutting?.background;
    const background = found?.key
      ? found
      : keyedOn(colourOf(await wholePicture(source, context), 0), ALREADY_CLEAR);
    return { ...cutting, background };
  }
  const model = await context.loadModel?.(onProgress);
  onProgress(0, 0, msg('task.findingFigure', { file: baseName(source.name) }));
  const reading = await readAgain(source, { learns: true, model }, context);
  if (!reading.cutting?.learned) throw new Problem(msg('model.foundNothing'));
  takeIn(cargoOf(reading), context);
  return { ...cutting, ...reading.cutting };
}
