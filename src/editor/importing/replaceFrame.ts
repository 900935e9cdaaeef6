import { replaceArt } from '../../arrange/replaceArt';
import { takeIn } from '../../core/engine';
import { shapeOfCell } from '../../cutout/shape';
import { readBytes } from '../../import/file';
import { decodedIn, takesIn } from '../../import/take';
import { msg, Problem } from '../../messages';
import { session } from '../state/document';
import { commitMeasured } from '../state/rendered';
import { runTask } from '../state/task';
import { askForFiles } from './pickers';

export async function replaceFrame(cell: number): Promise<void> {
  const visit = session.pet?.visit;
  const [file] = await askForFiles({ multiple: false });
  if (!file) return;
  await runTask(msg('task.importing'), msg('notice.importFailed'), async (tools) => {
    const bytes = await readBytes(file);
    const reading = await tools.jobs.readStill(bytes, file.path, { isInSequence: true });
    const [take] = takesIn(file.path, reading);
    if (!take) throw new Problem(msg('note.blank', { files: file.path, count: 1 }));
    const figures = take.lines.flat();
    if (figures.length > 1)
      throw new Problem(msg('import.severalFigures', { file: file.path, figures: figures.length }));
    if (session.pet?.visit !== visit) throw new Problem(msg('import.petLeft', { file: file.path }));
    takeIn({ blobs: new Map([[reading.ref.source, new Blob([bytes])]]), decoded: decodedIn(reading) }, tools);
    await commitMeasured(msg('command.replace'), (rendered) =>
      replaceArt(cell, take, shapeOfCell(rendered[cell])),
    );
  });
}
