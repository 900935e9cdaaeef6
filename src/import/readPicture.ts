import { cutPicture, type CutOptions, type PictureReading } from '../cutout/cutPicture';
import { decodeMatte } from '../cutout/matte/matte';
import { startModel } from '../cutout/matte/model';
import type { ModelFiles } from '../cutout/matte/modelFiles';
import { bytesOf, hashOf, type Bytes } from '../helpers/bytes';
import { msg, Problem } from '../messages';
import { cutClip, type ClipReading } from './readClip';
import type { Clip } from './readers/clip';
import { openClip } from './readers/openClip';
import { withPartsStored } from './storeParts';

export interface PictureOptions extends Omit<CutOptions, 'learned'> {
  /** A stored matte. */
  readonly learned?: Blob;
  readonly model?: ModelFiles;
}

/** A job: decodes a picture or an animation, removes its background and finds its figures. */
export async function readPicture(
  bytes: Bytes,
  name: string,
  { learned, model, ...options }: PictureOptions = {},
): Promise<(PictureReading | ClipReading) & Pick<Clip, 'caveats'>> {
  const [source, clip] = await Promise.all([hashOf(bytes), openClip(bytes, name)]);
  const [ref, { caveats, parts = [] }] = [{ source }, clip];
  if (clip.durationsMs.length > 1)
    return {
      ...(await cutClip(clip, ref, name, options.background, model && (await startModel(model)))),
      caveats,
    };
  for await (const picture of clip.frames()) {
    const given = {
      ...options,
      learned: learned && decodeMatte(await bytesOf(learned), picture),
    };
    const reading = await cutPicture(picture, ref, name, given, model && (await startModel(model)));
    return { ...(await withPartsStored(reading, parts, picture)), caveats };
  }
  throw new Problem(msg('file.empty', { file: name }));
}

/** A job: like `readPicture`, for a file that must be a still. */
export async function readStill(
  bytes: Bytes,
  name: string,
  options: PictureOptions,
): Promise<PictureReading> {
  const reading = await readPicture(bytes, name, options);
  if (reading.kind === 'clip')
    throw new Problem(msg('import.severalFigures', { file: name, figures: reading.frames.length }));
  return reading;
}
