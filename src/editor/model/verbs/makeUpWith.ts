import { sortBy } from 'es-toolkit';
import type { Project } from '../../../atlas/project';
import type { Note } from '../../../import/note';
import { msg } from '../../../messages';
import type { Editor } from '../editor';
import type { Offer } from '../notices';
import type { TaskTools } from '../task';

/** Commits what the puppet makes, as a task that shows and can be cancelled. What was made heads the report. */
export function makeUpWith(
  editor: Editor,
  work: (project: Project, tools: TaskTools) => Promise<{ project: Project; notes?: readonly Note[] }>,
  offersFor?: (project: Project) => readonly Offer[],
): Promise<void> {
  const visit = editor.session.pet?.visit;
  return editor.tasks.run(msg('task.animating'), msg('notice.failed'), async (tools) => {
    if (editor.session.pet?.visit !== visit) return;
    const done = await editor.commitWorkedOut(msg('command.animate'), async (project) => {
      const worked = await work(project, tools);
      tools.signal.throwIfAborted();
      return worked;
    });
    const notes = sortBy(done?.notes ?? [], [({ key }) => (key === 'note.madeUp' ? 0 : 1)]);
    if (notes.length > 0)
      editor.notices.show({
        kind: 'report',
        title: notes[0],
        lines: notes.slice(1),
        isSummary: true,
        offers: offersFor?.(editor.project),
        isAboutPet: true,
      });
  });
}
