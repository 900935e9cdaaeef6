import { decodeImage, encodeLosslessWebp, encodePng } from './codecs';
import { createPixels, type Pixels } from './pixels';

const SIDE_PX = 192;
/** An engine optimises only the code that has run for a while. */
const RUNS = 20;

function busyPicture(): Pixels {
  const picture = createPixels(SIDE_PX, SIDE_PX);
  picture.data.set(picture.data.map((_, at) => (at * at) % 251));
  return picture;
}

/** A job. Without it, the encoder goes through a whole sheet in the slow code that an engine compiles first. */
export async function warmEncoder(): Promise<void> {
  await encodeLosslessWebp(busyPicture());
}

/** A job: loads the codecs that nearly every pet needs, and runs them so that they are compiled. */
export async function warmCodecs(): Promise<void> {
  const picture = busyPicture();
  for (const file of [await encodeLosslessWebp(picture), await encodePng(picture)])
    for (let run = 0; run < RUNS; run++) await decodeImage(file, '');
}
