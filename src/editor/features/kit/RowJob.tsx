import { ArrowRight } from 'lucide-react';
import { useCallback, type ReactNode } from 'react';
import { guideFor, referenceFor } from '../../../core/kit/brief';
import { reviewRow, type RowReview } from '../../../core/kit/reviewRows';
import { BASE_JOB, isJobDone, nameOfJob, nextJob, ROW_JOBS, type KitJob } from '../../../export/kit/jobs';
import { promptFor, type Brief } from '../../../export/kit/prompts';
import { REFERENCE_FILE } from '../../../import/workFolders';
import { say, t } from '../../../messages';
import { chooseForRow } from '../../model/verbs/runImport';
import { editor } from '../../page/editor';
import { useProject, useView } from '../../page/hooks';
import { spellKeys } from '../../page/spellKeys';
import { CopyButton } from '../../parts/CopyButton';
import { Button } from '../../ui/Button';
import { useComputed } from '../../ui/useComputed';
import { Attachment } from './Attachment';
import { useBrief } from './useBrief';
import './kit.css';

/** The job for a row: its prompt, the pictures to attach, and what is wrong with the result. */
export default function RowJob({ row }: { readonly row: number }): ReactNode {
  const project = useProject();
  const brief = useBrief();
  const isAsked = useView((view) => view.showsPrompt);
  const redoesBase = useView((view) => view.redoesBase);
  const review = useComputed(
    useCallback(
      async () => brief && reviewRow(project, row, brief, editor.engine.context()),
      [project, row, brief],
    ),
  ).value;
  const hasBase = isJobDone(project, BASE_JOB);
  const job = !hasBase || (redoesBase && row === 0) ? BASE_JOB : ROW_JOBS[row];
  const isDone = isJobDone(project, job);
  const next = project.kit && isDone && job !== BASE_JOB ? nextJob(project, row) : undefined;
  return (
    <>
      {review?.job.row === row && review.faults.length > 0 && <Verdict {...review} />}
      {next && (
        <Button
          look={review?.followUp ? '' : 'primary'}
          icon={ArrowRight}
          onPress={() => editor.view.inspectRow(next.row)}
        >
          {t('kit.next', { job: nameOfJob(next) })}
        </Button>
      )}
      {brief && (project.kit || isAsked) && (
        <details
          key={`${job.name} ${isDone} ${isAsked}`}
          className="fold inspector-part"
          open={isAsked || !isDone || redoesBase}
        >
          <summary>{t('kit.promptFor', { job: nameOfJob(job) })}</summary>
          <JobSteps job={job} brief={brief} />
          {project.kit && row === 0 && hasBase && (
            <Button look="quiet small" onPress={() => editor.view.set({ redoesBase: !redoesBase })}>
              {t(redoesBase ? 'kit.backToIdle' : 'kit.redoBase')}
            </Button>
          )}
        </details>
      )}
    </>
  );
}

function JobSteps({ job, brief }: { readonly job: KitJob; readonly brief: Brief }): ReactNode {
  const prompt = promptFor(job, brief);
  const reference = useComputed(
    useCallback(() => referenceFor(job, brief, editor.engine.context()), [job, brief]),
  ).value;
  const guide = useComputed(
    useCallback(() => guideFor(job, brief, editor.engine.context()), [job, brief]),
  ).value;
  return (
    <ol className="job-steps">
      <li>
        <div className="button-row">
          <CopyButton contents={prompt} label={t('kit.copyPrompt')} look="primary small" />
          <span className="field-hint">{t('kit.intoGenerator')}</span>
        </div>
        <textarea className="input" aria-label={t('kit.prompt')} rows={3} readOnly value={prompt} />
      </li>
      <li>
        {t(reference ? 'kit.attachBoth' : 'kit.attachGuide')}
        <div className="attachments">
          {reference && <Attachment label={t('kit.reference')} fileName={REFERENCE_FILE} png={reference} />}
          {guide && <Attachment label={t('kit.guide')} fileName={`guide-${job.name}.png`} png={guide} />}
        </div>
      </li>
      <li>
        <div className="button-row">
          {t('kit.paste', { keys: spellKeys('$mod+V') })}
          <Button look="small" onPress={() => editor.perform(() => chooseForRow(editor, job.row))}>
            {t('kit.chooseResult')}
          </Button>
        </div>
      </li>
    </ol>
  );
}

function Verdict({ faults, followUp }: RowReview): ReactNode {
  return (
    <section
      className="callout verdict"
      data-tone={followUp ? 'warning' : 'accent'}
      aria-label={t('kit.verdict')}
    >
      <ul>
        {faults.map(({ kind, message }) => (
          <li key={kind}>{say(message)}</li>
        ))}
      </ul>
      {followUp && <CopyButton contents={followUp} label={t('kit.copyFollowUp')} look="small" />}
      {followUp && (
        <details className="fold">
          <summary>{t('kit.followUp')}</summary>
          <textarea className="input" aria-label={t('kit.followUp')} rows={5} readOnly value={followUp} />
        </details>
      )}
    </section>
  );
}
