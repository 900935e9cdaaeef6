import type { Bytes } from '../../helpers/bytes';
import { decodeImage } from '../../pixels/codecs';
import { readImageHeader } from '../../pixels/imageHeader';
import { stillClip, type Reader } from './clip';
import { firstPart } from './containers';
import { EDITIONS } from './edition';
import { profileIn } from './profileIn';
import { upright } from './upright';
import { viaMagick } from './viaMagick';

/** A PNG, WebP or JPEG that does not move, the right way up. */
export const readStillImage: Reader = async (bytes, file, edition) => {
  if (isInkJpeg(bytes) && readImageHeader(bytes)?.complete)
    return viaMagick('JPEG', 'first')(bytes, file, edition);
  const clip = { ...stillClip(await decodeImage(bytes, file)), profile: profileIn(bytes) };
  // JPEG's decoder turns the picture itself.
  return edition >= EDITIONS.turnsPngAndWebp ? upright(clip, bytes) : clip;
};

/** The header of a baseline, extended or progressive frame gives its count of components. */
const isInkJpeg = (bytes: Bytes): boolean => firstPart(bytes, 'c0', 'c1', 'c2')?.[5] === 4;
