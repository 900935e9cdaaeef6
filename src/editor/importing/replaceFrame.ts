import { setCells } from '../../atlas/edits/cells';
import { addSources } from '../../atlas/edits/clipping';
import { inOrder } from '../../atlas/project';
import { withNewArt } from '../../arrange/replaceArt';
import { shapeOfCell } from '../../cutout/shape';
import { readBytes } from '../../import/inputFile';
import { looseArtOf } from '../../import/readTakes';
import { msg, Problem } from '../../messages';
import { compositor } from '../engine';
import { commitMeasured } from '../state/rendered';
import { runTask } from '../state/task';
import { askForFiles } from './pickers';

export async function replaceFrame(cell: number): Promise<void> {
  const [file] = await askForFiles({ multiple: false });
  if (!file) return;
  await runTask(msg('task.importing'), msg('notice.importFailed'), async ({ jobs }) => {
    const bytes = await readBytes(file);
    const reading = await jobs.readStill(bytes, file.path, { isInSequence: true });
    const { takes, sources } = looseArtOf(file.path, reading, compositor);
    if (takes.length === 0) throw new Problem(msg('note.blank', { files: file.path, count: 1 }));
    const figures = takes[0].lines.flat();
    if (figures.length > 1)
      throw new Problem(msg('import.severalFigures', { file: file.path, figures: figures.length }));
    compositor.addSource(reading.id, new Blob([bytes]));
    await commitMeasured(msg('command.replace'), (rendered) => (project) => {
      const old = project.cells[cell];
      const frame =
        old && withNewArt(old, project.sources[old.art.source], shapeOfCell(rendered[cell]), figures[0]);
      return inOrder(addSources(sources), setCells([[cell, frame]]))(project);
    });
  });
}
