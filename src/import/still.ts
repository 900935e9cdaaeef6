import { pick } from 'es-toolkit';
import type { PictureReading } from '../cutout/cutPicture';
import { msg, Problem } from '../messages';
import type { Pixels, Size } from '../pixels/pixels';
import { scaled } from '../pixels/resample';
import type { Clip } from './readers/clip';

/** A decoded still. A reading that wants the model hands it on to the next, so that the file is decoded once. */
export interface Still extends Pick<Clip, 'caveats' | 'parts'> {
  readonly picture: Pixels;
  /** The file's, if the picture is a reduced copy. */
  readonly fullSize?: Size;
  /** The file's own pixels. */
  readonly whole?: Pixels;
}

export interface Resumable extends Pick<PictureReading, 'wantsModel' | 'keyed'> {
  readonly still?: Still;
}

/** `reductionFor` says by how much to reduce it. Layers never are. */
export async function stillOf(
  clip: Clip,
  name: string,
  reductionFor: (whole: Pixels) => number,
): Promise<Still> {
  for await (const whole of clip.frames()) {
    const by = clip.parts?.length ? 1 : reductionFor(whole);
    const still = { ...pick(clip, ['caveats', 'parts']), whole, picture: whole };
    return by > 1
      ? { ...still, picture: scaled(whole, 1 / by), fullSize: pick(whole, ['width', 'height']) }
      : still;
  }
  throw new Problem(msg('file.empty', { file: name }));
}
