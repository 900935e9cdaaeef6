import { saveFile } from '../../browser/saveFile';
import { msg } from '../../messages';
import { currentProject } from './document';
import { compositor } from './engine';
import { runTask } from './task';

/** Saves cells as a PNG, to be edited elsewhere and dropped back. It is unstyled, since it will be styled again then. */
export function saveCells(cells: readonly number[], size: 'cell' | 'source' = 'cell'): Promise<void> {
  return runTask(msg('task.saving'), msg('notice.failed'), async ({ jobs }) => {
    const [{ cellPicture, sourcePicture }, project] = [
      await import('../../export/cellPictures'),
      currentProject(),
    ];
    const { name, pixels } = await (size === 'cell' ? cellPicture : sourcePicture)(
      project,
      cells,
      compositor,
    );
    saveFile(name, await jobs.encodePng(pixels), 'image/png');
  });
}
