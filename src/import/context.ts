import type { Migrate } from '../atlas/sourceStore';
import type { ModelFiles } from '../cutout/matte/modelFiles';
import type { Remote } from '../helpers/remote';
import type { Message } from '../messages';
import type { decodeImage, encodePng } from '../pixels/codecs';
import type { Pixels } from '../pixels/pixels';
import type { InputFile } from './file';
import type { Destination } from './frameNames';
import type { unpackAtlas } from './readers/spriteAtlas';
import type { unpackVideo, videoSeconds } from './readers/video';
import type { Trim } from './readers/video';
import type { readAttachment } from './readAttachment';
import type { readStill } from './readPicture';
import type { readPicture } from './readPicture';
import type { readSheet } from './readSheet';

/** `stage` says what is being done, where that is not the usual work. A total of zero is not known. */
export type OnProgress = (done: number, total: number, stage?: Message) => void;

export interface ReadTools {
  readonly jobs: Remote<{
    readSheet: typeof readSheet;
    readAttachment: typeof readAttachment;
    readPicture: typeof readPicture;
    readStill: typeof readStill;
    decodeImage: typeof decodeImage;
    encodePng: typeof encodePng;
    unpackAtlas: typeof unpackAtlas;
    videoSeconds: typeof videoSeconds;
    unpackVideo: typeof unpackVideo;
  }>;
  readonly migrate: Migrate;
  /** What only a browser can do. */
  readonly browser?: {
    readonly drawSvg: (svg: Blob, file: string, longestSidePx?: number) => Promise<Pixels>;
    readonly chooseTrim: (video: InputFile, seconds: number) => Promise<Trim>;
  };
  readonly loadModel?: (onProgress?: OnProgress) => Promise<ModelFiles>;
  readonly onProgress?: OnProgress;
  /** Given each strip's poses as soon as they are cut, to show while the rest are read. */
  readonly onPoses?: (poses: readonly Pixels[]) => void;
  /** Given a finished pet's sheet before it is decoded, for a browser to play meanwhile. */
  readonly onSheet?: (sheet: Blob) => void;
  /** Where each picture is bound for, if that is known already. Its row's count helps to cut it. */
  readonly destinationsGiven?: (paths: readonly string[]) => Destination[];
}
