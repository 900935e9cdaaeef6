// Jobs that run code ahead of need: an engine optimises only what has run for a while.
import { once } from 'es-toolkit';
import { readSheet } from '../import/readSheet';
import { decodeImage, encodeLosslessWebp, encodePng } from '../pixels/codecs';
import { createPixels, type Pixels } from '../pixels/pixels';

const SIDE_PX = 192;
const RUNS = 20;

/** Slopes, noise and clear margins, so that a codec uses the tools that it would on a pet. */
function busyPicture(): Pixels {
  const picture = createPixels(SIDE_PX, SIDE_PX);
  for (let pixel = 0; pixel < SIDE_PX ** 2; pixel++) {
    const [x, y, noise] = [pixel % SIDE_PX, Math.floor(pixel / SIDE_PX), ((pixel * pixel) % 251) >> 4];
    if (x > y / 4) picture.data.set([x + noise, y + noise, (x * y) >> 8, 8 * x], 4 * pixel);
  }
  return picture;
}

/** Without it, a whole sheet is encoded, and decoded again, in the slow code that an engine compiles first. */
export const warmEncoder = once(async (): Promise<void> => {
  const file = await encodeLosslessWebp(busyPicture());
  for (let run = 0; run < RUNS; run++) await decodeImage(file, '');
});

/** Loads and runs the readers that nearly every pet needs. */
export async function warmCodecs(): Promise<void> {
  const picture = busyPicture();
  for (const file of [await encodeLosslessWebp(picture), await encodePng(picture)])
    for (let run = 0; run < RUNS; run++) await readSheet(file, '');
}
