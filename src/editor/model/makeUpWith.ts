import type { Project } from '../../atlas/project';
import type { Note } from '../../import/note';
import { msg } from '../../messages';
import { commitWorkedOut, session } from './document';
import { showNotice, type Offer } from './notices';
import { runTask, type TaskTools } from './task';

/** Commits what the puppet makes, as a task that shows and can be cancelled. Its first note is reported. */
export function makeUpWith(
  work: (project: Project, tools: TaskTools) => Promise<{ project: Project; notes?: readonly Note[] }>,
  offers?: readonly Offer[],
): Promise<void> {
  const visit = session.pet?.visit;
  return runTask(msg('task.animating'), msg('notice.failed'), async (tools) => {
    if (session.pet?.visit !== visit) return;
    const done = await commitWorkedOut(msg('command.animate'), async (project) => {
      const worked = await work(project, tools);
      tools.signal.throwIfAborted();
      return worked;
    });
    const title = done?.notes?.at(0);
    if (title) showNotice({ kind: 'report', title, lines: [], offers, isAboutPet: true });
  });
}
