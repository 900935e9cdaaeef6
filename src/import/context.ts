import type { Compositor } from '../atlas/compositor';
import type { Project } from '../atlas/project';
import type { Remote } from '../helpers/remote';
import type { Message } from '../messages';
import { encodePng } from '../pixels/codecs';
import type { Pixels } from '../pixels/pixels';
import type { InputFile } from './inputFile';
import { unpackAtlas } from './readers/spriteAtlas';
import { unpackVideo, videoSeconds, type Trim } from './readers/video';
import { readStill, type readPicture } from './readPicture';
import type { readSheet } from './readSheet';

export interface ImportContext {
  readonly jobs: Remote<{
    readSheet: typeof readSheet;
    readPicture: typeof readPicture;
    readStill: typeof readStill;
    encodePng: typeof encodePng;
    unpackAtlas: typeof unpackAtlas;
    videoSeconds: typeof videoSeconds;
    unpackVideo: typeof unpackVideo;
  }>;
  /** Receives the imported files, and the art decoded from them. */
  readonly compositor: Compositor;
  /** What only a browser can do. */
  readonly browser?: {
    readonly drawSvg: (svg: Blob, file: string) => Promise<Pixels>;
    readonly chooseTrim: (video: InputFile, seconds: number) => Promise<Trim>;
  };
  readonly onProgress?: (done: number, total: number) => void;
}

export interface Imported {
  readonly project: Project;
  /** What was put right, made up or left out. */
  readonly notes: readonly Message[];
}
