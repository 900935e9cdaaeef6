import type { Project } from '../../../atlas/project';
import { briefOf } from '../../../core/kit/brief';
import { reviewRow } from '../../../core/kit/reviewRows';
import { BASE_JOB, nameOfJob, nextJob } from '../../../export/kit/jobs';
import { msg, type Message } from '../../../messages';
import type { Editor } from '../editor';
import type { Offer } from '../notices';

/** What the line after an import says of a row's new take. What is left out stays as for any import. */
interface Judgement {
  readonly summary?: Message;
  readonly isWarning: boolean;
  /** Those that are still there. */
  readonly faults: readonly Message[];
  readonly offer?: Offer;
}

export async function judgeTake(editor: Editor, project: Project, row: number): Promise<Judgement> {
  const context = editor.engine.context();
  const { job, faults, followUp } = await reviewRow(project, row, await briefOf(project, context), context);
  const left = faults.filter(({ isMended }) => !isMended).map(({ message }) => message);
  const next = project.kit && nextJob(project, job === BASE_JOB ? -1 : row);
  const offer = next && {
    label: msg('kit.next', { job: nameOfJob(next) }),
    run: () => editor.view.inspectRow(next.row),
  };
  if (followUp)
    return {
      summary: msg('notice.line', { title: nameOfJob(job), line: left[0] }),
      isWarning: true,
      faults: left.slice(1),
    };
  const summary =
    job === BASE_JOB ? msg('kit.baseIn') : project.kit && !next ? msg('kit.allDone') : undefined;
  return { summary, isWarning: false, faults: [], offer };
}
