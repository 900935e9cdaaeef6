import type { Cutting, Source, SourceId } from '../../atlas/project';
import type { Background } from '../../cutout/keyer/recipe';
import { bytesOf, type Bytes } from '../../helpers/bytes';
import { hintsFor } from '../../import/readTakes';
import { drawOver } from '../../pixels/painting';
import { createPixels, wholeOf, type Pixels, type Rect } from '../../pixels/pixels';
import { compositor, pool } from '../engine';

const jobs = pool.jobs();
const bytesFrom = (id: SourceId): Promise<Bytes> => bytesOf(compositor.source(id));

export async function wholePicture(id: SourceId, source: Source): Promise<Pixels> {
  return (await jobs.loadArt(await bytesFrom(id), source.name, [{ source: id, crop: wholeOf(source) }]))[0];
}

/** Exactly the art that these cuts would give, each piece where it was drawn. */
export async function cutOutPicture(
  id: SourceId,
  source: Source,
  { background, lines }: Cutting,
): Promise<Pixels> {
  const reading = await jobs.readStill(await bytesFrom(id), source.name, {
    background,
    boxes: lines.map(({ boxes }) => boxes),
  });
  const picture = createPixels(source.width, source.height);
  for (const { figure, pixels } of reading.lines.flat())
    drawOver(picture, pixels, figure.art.crop.x, figure.art.crop.y);
  return picture;
}

export async function findBoxes(id: SourceId, { name }: Source, background: Background): Promise<Rect[]> {
  return (
    await jobs.readStill(await bytesFrom(id), name, { ...hintsFor([name])[0], background })
  ).boxes.flat();
}
