import { msg } from '../../messages';
import { saveFile } from '../../browser/saveFile';
import { compositor } from '../engine';
import { currentProject } from '../state/document';
import { runTask } from '../state/task';

/** Saves cells as a PNG, to be edited elsewhere and dropped back. */
export function saveCells(cells: readonly number[]): Promise<void> {
  return runTask(msg('task.saving'), msg('notice.failed'), async ({ jobs }) => {
    const { cellPicture } = await import('../../export/cellPictures');
    const { name, pixels } = cellPicture(
      currentProject(),
      await compositor.renderSheet(currentProject()),
      cells,
    );
    saveFile(name, await jobs.encodePng(pixels), 'image/png');
  });
}
