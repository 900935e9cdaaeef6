import type { Bytes } from '../../helpers/bytes';
import { decodeImage } from '../../pixels/codecs';
import { readImageHeader } from '../../pixels/imageHeader';
import { stillClip, type Reader } from './clip';
import { firstPart } from './containers';
import { profileIn } from './profileIn';
import { viaMagick } from './viaMagick';

/** A PNG, WebP or JPEG that does not move. */
export const readStillImage: Reader = async (bytes, file) => {
  if (isInkJpeg(bytes) && readImageHeader(bytes)?.complete) return viaMagick('JPEG', 'first')(bytes, file);
  return { ...stillClip(await decodeImage(bytes, file)), profile: profileIn(bytes) };
};

/** The header of a baseline, extended or progressive frame gives its count of components. */
const isInkJpeg = (bytes: Bytes): boolean => firstPart(bytes, 'c0', 'c1', 'c2')?.[5] === 4;
