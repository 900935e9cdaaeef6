import type { Bytes } from '../../helpers/bytes';
import { imageFormatOf } from '../../pixels/imageHeader';
import type { Caveat } from './clip';
import { firstPart } from './containers';

/** Whether a still's pixels are just what the codec gives. Nothing that we may improve has a say in those, so a pet can refer to them. */
export const isPlainStill = (bytes: Bytes, caveats: readonly Caveat[] = []): boolean =>
  ['png', 'webp'].includes(imageFormatOf(bytes) ?? '') &&
  caveats.length === 0 &&
  !firstPart(bytes, 'eXIf', 'EXIF');
