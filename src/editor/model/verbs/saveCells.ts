import { msg } from '../../../messages';
import type { Editor } from '../editor';

/** Saves cells as a PNG, to be edited elsewhere and dropped back. It is unstyled, since it will be styled again then. */
export function saveCells(
  editor: Editor,
  cells: readonly number[],
  size: 'cell' | 'source' = 'cell',
): Promise<void> {
  return editor.tasks.run(msg('task.saving'), msg('notice.failed'), async ({ jobs }) => {
    const [{ cellPicture, sourcePicture }, project] = [
      await import('../../../export/cellPictures'),
      editor.project,
    ];
    const { name, pixels } = await (size === 'cell' ? cellPicture : sourcePicture)(
      project,
      cells,
      editor.compositor,
    );
    editor.host.saveFile(name, await jobs.encodePng(pixels), 'image/png');
  });
}
