import { pick } from 'es-toolkit';
import type { PictureReading } from '../cutout/cutPicture';
import type { Hints } from '../cutout/figures/found';
import { reductionOf } from '../cutout/reduction';
import { msg, Problem } from '../messages';
import type { Pixels } from '../pixels/pixels';
import { scaled } from '../pixels/resample';
import type { Clip } from './readers/clip';

/** A decoded still. A reading that wants the model hands it on to the next, so that the file is decoded once. */
export interface Still extends Pick<Clip, 'caveats' | 'parts'> {
  readonly picture: Pixels;
  /** The picture is the file's, reduced this many times. */
  readonly reducedBy: number;
  /** Before that. */
  readonly whole?: Pixels;
}

export interface Resumable extends Pick<PictureReading, 'wantsModel' | 'keyed'> {
  readonly still?: Still;
}

/** Without `hints`, it is never reduced. */
export async function stillOf(clip: Clip, name: string, hints?: Hints): Promise<Still> {
  for await (const whole of clip.frames()) {
    const reducedBy = hints && !clip.parts?.length ? reductionOf(whole, hints) : 1;
    return {
      ...pick(clip, ['caveats', 'parts']),
      whole,
      picture: reducedBy > 1 ? scaled(whole, 1 / reducedBy) : whole,
      reducedBy,
    };
  }
  throw new Problem(msg('file.empty', { file: name }));
}
