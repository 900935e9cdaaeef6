import { replaceArt } from '../../../arrange/replaceArt';
import { shapeOfCell } from '../../../cutout/shape';
import { askingModelIfWanted } from '../../../import/askModel';
import { takeIn } from '../../../import/cargo';
import { readBytes } from '../../../import/file';
import { cargoOf, takesIn } from '../../../import/take';
import { msg, Problem } from '../../../messages';
import type { Editor } from '../../model/editor';

export async function replaceFrame(editor: Editor, cell: number): Promise<void> {
  const visit = editor.session.pet?.visit;
  const [file] = await editor.host.askForFiles({ multiple: false });
  if (!file) return;
  await editor.tasks.run(msg('task.importing'), msg('notice.importFailed'), async (tools) => {
    const bytes = await readBytes(file);
    const { reading, failure } = await askingModelIfWanted(
      file.path,
      (again) => tools.jobs.readStill(bytes, file.path, { isInSequence: true, ...again }),
      tools,
    );
    const [take] = takesIn(file.path, reading);
    if (!take) throw new Problem(msg('note.blank', { files: file.path, count: 1 }));
    const figures = take.lines.flat();
    if (figures.length > 1)
      throw new Problem(msg('import.severalFigures', { file: file.path, figures: figures.length }));
    if (editor.session.pet?.visit !== visit) throw new Problem(msg('import.petLeft', { file: file.path }));
    takeIn(cargoOf(reading, bytes), tools);
    await editor.commitMeasured(msg('command.replace'), (rendered) =>
      replaceArt(cell, take, shapeOfCell(rendered[cell])),
    );
    if (failure) editor.notices.show({ kind: 'report', title: msg('command.replace'), lines: [failure] });
    if (reading.doubt) {
      editor.view.selectCells([cell]);
      editor.view.openDialog('cuts');
    }
  });
}
