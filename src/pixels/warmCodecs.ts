import { decodeImage, encodeLosslessWebp, encodePng } from './codecs';
import { createPixels } from './pixels';

const SIDE_PX = 192;
/** An engine optimises only the code that has run for a while. */
const RUNS = 20;

/** A job: loads the codecs that nearly every pet needs, and runs them so that they are compiled. */
export async function warmCodecs(): Promise<void> {
  const picture = createPixels(SIDE_PX, SIDE_PX);
  picture.data.set(picture.data.map((_, at) => (at * at) % 251));
  for (const file of [await encodeLosslessWebp(picture), await encodePng(picture)])
    for (let run = 0; run < RUNS; run++) await decodeImage(file, '');
}
