import type { SourceRef } from '../../../atlas/project';
import { hashOf } from '../../../helpers/bytes';
import type { Pixels } from '../../../pixels/pixels';
import type { Editor } from '../editor';

/** Keeps pixels that the studio has made as it keeps an imported file. The caller must hold on to it. */
export async function storePicture(editor: Editor, pixels: Pixels): Promise<SourceRef> {
  const png = await editor.engine.context({ priority: 'preview' }).jobs.encodePng(pixels);
  const source = await hashOf(png);
  editor.engine.sources.add(new Map([[source, new Blob([png])]]));
  return { source };
}
