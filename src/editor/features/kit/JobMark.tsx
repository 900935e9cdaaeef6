import { CircleCheck, CircleDashed, TriangleAlert } from 'lucide-react';
import { useCallback, type ReactNode } from 'react';
import { isExtraRow } from '../../../atlas/grid';
import type { Project } from '../../../atlas/project';
import { isJobDone, ROW_JOBS } from '../../../export/kit/jobs';
import { perObject } from '../../../helpers/perObject';
import { t } from '../../../messages';
import { editor } from '../../page/editor';
import { useProject, useRendered } from '../../page/hooks';
import { useComputed } from '../../ui/useComputed';
import './kit.css';

const MARKS = {
  toDo: { Icon: CircleDashed, tone: 'note', label: 'kit.toDo' },
  toRedo: { Icon: TriangleAlert, tone: 'warning', label: 'kit.toRedo' },
  done: { Icon: CircleCheck, tone: 'accent', label: 'looks.done' },
} as const;

/** One review of all the rows serves every mark. */
const reviewsOf = perObject(async (project: Project) =>
  (await import('../../../core/kit/reviewRows')).reviewRows(project, editor.engine.context()),
);

/** How far a row's job has come, for a pet with a kit. */
export function JobMark({ row }: { readonly row: number }): ReactNode {
  const project = useProject();
  // It follows the checks, so that a run of quick edits is reviewed once.
  const checked = useRendered(({ judged }) => (judged?.project.kit ? judged.project : undefined));
  const reviews = useComputed(useCallback(async () => checked && reviewsOf(checked), [checked])).value;
  if (!project.kit || isExtraRow(row)) return null;
  const { Icon, tone, label } =
    MARKS[reviews?.at(row)?.followUp ? 'toRedo' : isJobDone(project, ROW_JOBS[row]) ? 'done' : 'toDo'];
  return <Icon className="job-mark" size={13} role="img" aria-label={t(label)} data-tone={tone} />;
}
