import { replaceArt } from '../../../arrange/replaceArt';
import { shapeOfCell } from '../../../cutout/shape';
import { askingModelIfWanted } from '../../../import/askModel';
import { takeIn } from '../../../import/cargo';
import { readBytes } from '../../../import/file';
import { cargoOf, takesIn } from '../../../import/take';
import { msg, Problem } from '../../../messages';
import { session } from '../../model/document';
import { showNotice } from '../../model/notices';
import { askForFiles } from '../../model/pickers';
import { commitMeasured } from '../../model/rendered';
import { runTask } from '../../model/task';
import { openDialog, selectCells } from '../../model/view';

export async function replaceFrame(cell: number): Promise<void> {
  const visit = session.pet?.visit;
  const [file] = await askForFiles({ multiple: false });
  if (!file) return;
  await runTask(msg('task.importing'), msg('notice.importFailed'), async (tools) => {
    const bytes = await readBytes(file);
    const { reading, failure } = await askingModelIfWanted(
      file.path,
      (model) => tools.jobs.readStill(bytes, file.path, { isInSequence: true, model }),
      tools,
    );
    const [take] = takesIn(file.path, reading);
    if (!take) throw new Problem(msg('note.blank', { files: file.path, count: 1 }));
    const figures = take.lines.flat();
    if (figures.length > 1)
      throw new Problem(msg('import.severalFigures', { file: file.path, figures: figures.length }));
    if (session.pet?.visit !== visit) throw new Problem(msg('import.petLeft', { file: file.path }));
    takeIn(cargoOf(reading, bytes), tools);
    await commitMeasured(msg('command.replace'), (rendered) =>
      replaceArt(cell, take, shapeOfCell(rendered[cell])),
    );
    if (failure) showNotice({ kind: 'report', title: msg('command.replace'), lines: [failure] });
    if (reading.doubt) {
      selectCells([cell]);
      openDialog('cuts');
    }
  });
}
