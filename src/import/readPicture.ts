import { cutPicture, type CutOptions, type PictureReading } from '../cutout/cutPicture';
import { decodeMatte } from '../cutout/matte/matte';
import { startModel } from '../cutout/matte/model';
import type { ModelFiles } from '../cutout/matte/modelFiles';
import { lesserReduction, reducedBy, reductionOf } from '../cutout/reduction';
import { bytesOf, hashOf, type Bytes } from '../helpers/bytes';
import { msg, Problem } from '../messages';
import { encodeLossless } from '../pixels/codecs';
import type { Size } from '../pixels/pixels';
import { cutClip, type ClipReading } from './readClip';
import type { Clip } from './readers/clip';
import { openClip } from './readers/openClip';
import { stillOf, type Resumable, type Still } from './still';
import { withPartsStored } from './storeParts';

export interface PictureOptions extends Omit<CutOptions, 'learned'> {
  /** A stored matte. */
  readonly learned?: Blob;
  readonly model?: ModelFiles;
  /** It is newly imported, so a huge figure may give way to a reduced copy. */
  readonly isNew?: boolean;
  /** The file, decoded already. */
  readonly still?: Still;
}

export type FileReading = (PictureReading | ClipReading) &
  Pick<Clip, 'caveats'> &
  Pick<Resumable, 'still' | 'keyed'> & {
    /** What is to be kept in place of the file. */
    readonly reduced?: { readonly bytes: Bytes; readonly fullSize: Size };
  };

/** A job: decodes a picture or an animation, removes its background and finds its figures. */
export async function readPicture(
  bytes: Bytes,
  name: string,
  { learned, model, isNew, still: given, ...options }: PictureOptions = {},
): Promise<FileReading> {
  const [opened, predict] = [given ?? (await openClip(bytes, name)), model && (await startModel(model))];
  const { caveats, parts = [] } = opened;
  if ('frames' in opened && opened.durationsMs.length > 1)
    return {
      ...(await cutClip(opened, { source: await hashOf(bytes) }, name, options.background, predict)),
      caveats,
    };
  const { picture, fullSize } =
    'frames' in opened
      ? await stillOf(opened, name, (whole) => (isNew ? reductionOf(whole, options) : 1))
      : opened;
  const reduced = fullSize && { bytes: await encodeLossless(picture), fullSize };
  const ref = { source: await hashOf(reduced?.bytes ?? bytes) };
  const reading = await cutPicture(
    picture,
    ref,
    name,
    { ...options, learned: learned && decodeMatte(await bytesOf(learned), picture) },
    predict,
  );
  const lesser =
    !reading.wantsModel && lesserReduction(reducedBy({ ...picture, fullSize }), reading.boxes.flat());
  if (lesser) {
    const larger = await stillOf(await openClip(bytes, name), name, () => lesser);
    return readPicture(bytes, name, { ...options, keyed: undefined, model, still: larger });
  }
  const still = reading.wantsModel ? { picture, fullSize, caveats, parts } : undefined;
  return { ...(await withPartsStored(reading, parts, picture)), caveats, reduced, still };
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
