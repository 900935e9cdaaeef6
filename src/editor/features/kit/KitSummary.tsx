import type { ReactNode } from 'react';
import type { Idea } from '../../../atlas/project';
import { isJobDone, jobsOf, nameOfJob, nextJob } from '../../../export/kit/jobs';
import { msg, t } from '../../../messages';
import { editor } from '../../page/editor';
import { useProject } from '../../page/hooks';
import { CommandGrid } from '../../parts/CommandButton';
import { Button } from '../../ui/Button';
import { IdeaFields } from './IdeaFields';
import { kitCommands } from './kitCommands';

/** How far a pet with a kit has come, and the idea that its prompts are written from. */
export function KitSummary(): ReactNode {
  const project = useProject();
  const [{ kit }, jobs, next] = [project, jobsOf(project), nextJob(project)];
  if (!kit) return null;
  const change = (idea: Idea): void =>
    editor.commit(msg('kit.change'), (current) => ({ ...current, kit: { ...current.kit, ...idea } }), 'kit');
  return (
    <>
      <div className="button-row">
        <span>
          {t('kit.progress', {
            done: jobs.filter((job) => isJobDone(project, job)).length,
            total: jobs.length,
          })}
        </span>
        <span className="spacer" />
        {next && (
          <Button look="primary small" onPress={() => editor.view.inspectRow(next.row)}>
            {t('kit.next', { job: nameOfJob(next) })}
          </Button>
        )}
      </div>
      <CommandGrid label={t('kit.idea')} commands={[kitCommands.redoBase]} />
      <details className="fold">
        <summary>{t('kit.idea')}</summary>
        <div className="form" onBlur={editor.session.endMerge}>
          <IdeaFields idea={kit} onChange={change} />
        </div>
      </details>
    </>
  );
}
