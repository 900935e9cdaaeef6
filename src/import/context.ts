import type { Remote } from '../helpers/remote';
import { encodePng } from '../pixels/codecs';
import type { Pixels } from '../pixels/pixels';
import type { InputFile } from './file';
import { unpackAtlas } from './readers/spriteAtlas';
import { unpackVideo, videoSeconds, type Trim } from './readers/video';
import { readStill, type readPicture } from './readPicture';
import type { readSheet } from './readSheet';

export interface ReadTools {
  readonly jobs: Remote<{
    readSheet: typeof readSheet;
    readPicture: typeof readPicture;
    readStill: typeof readStill;
    encodePng: typeof encodePng;
    unpackAtlas: typeof unpackAtlas;
    videoSeconds: typeof videoSeconds;
    unpackVideo: typeof unpackVideo;
  }>;
  /** What only a browser can do. */
  readonly browser?: {
    readonly drawSvg: (svg: Blob, file: string) => Promise<Pixels>;
    readonly chooseTrim: (video: InputFile, seconds: number) => Promise<Trim>;
  };
  readonly onProgress?: (done: number, total: number) => void;
}
