import type { Background, Cutting, Picture } from '../../atlas/project';
import { hintsFor } from '../../import/readTakes';
import { drawOver } from '../../pixels/painting';
import { createPixels, wholeOf, type Pixels, type Rect } from '../../pixels/pixels';
import { engine } from '../engine';

const { jobs, sources } = engine.context();

export async function wholePicture({ source, edition, name, ...size }: Picture): Promise<Pixels> {
  return (
    await jobs.loadArt(await sources.bytes(source), name, [{ source, edition, crop: wholeOf(size) }])
  )[0];
}

/** Exactly the art that these cuts would give, each piece where it was drawn. */
export async function cutOutPicture(
  { source, edition, name, width, height }: Picture,
  { background, lines }: Cutting,
): Promise<Pixels> {
  const boxes = lines.map((line) => line.boxes);
  const reading = await jobs.readStill(await sources.bytes(source), name, { edition, background, boxes });
  const picture = createPixels(width, height);
  for (const { figure, pixels } of reading.lines.flat())
    drawOver(picture, pixels, figure.art.crop.x, figure.art.crop.y);
  return picture;
}

export async function findBoxes({ source, edition, name }: Picture, background: Background): Promise<Rect[]> {
  const options = { ...hintsFor([name])[0], edition, background };
  return (await jobs.readStill(await sources.bytes(source), name, options)).boxes.flat();
}
