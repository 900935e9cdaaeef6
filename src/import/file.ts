import { bytesOf, type Bytes } from '../helpers/bytes';
import { msg, Problem } from '../messages';

export interface InputFile {
  /** From whatever was dropped: `idle/00.png`, or just a name. */
  readonly path: string;
  readonly blob: Blob;
}

export async function readBytes({ path, blob }: InputFile): Promise<Bytes> {
  try {
    return await bytesOf(blob);
  } catch {
    throw new Problem(msg('file.unreadable', { file: path }));
  }
}
