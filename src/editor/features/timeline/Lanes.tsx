import { Eye } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { actionOfRow, isLookRow } from '../../../atlas/actions';
import { columnOf } from '../../../atlas/grid';
import { holdsOf, playsOtherwiseInFixedRows, type Hold } from '../../../atlas/holds';
import { cycleMs, stepsOf, stepsOfRow } from '../../../atlas/timing';
import { t } from '../../../messages';
import { editor } from '../../page/editor';
import { useProject, useRendered, useView } from '../../page/hooks';
import { CellCanvas } from '../../parts/CellCanvas';
import { Button } from '../../ui/Button';
import { Ruler } from './Ruler';
import { StepList } from './StepList';
import { lengthOf, scaleFor, type TimeScale } from './timeScale';

/** The row as it plays, to the scale of time, and under that as hosts with fixed rows play it, if that differs. */
export function Lanes({ row }: { readonly row: number }): ReactNode {
  const project = useProject();
  const [action, steps] = [actionOfRow(row), stepsOfRow(project, row)];
  const fixed =
    action && playsOtherwiseInFixedRows(project, action) ? holdsOf(project, stepsOf(action, undefined)) : [];
  const scale = scaleFor(Math.max(cycleMs(steps), cycleMs(fixed)));
  const holds = !isLookRow(row)
    ? holdsOf(project, steps)
    : steps.map((step, from) => ({ ...step, from, to: from + 1 }));
  return (
    <div className="lanes">
      <Ruler steps={steps} scale={scale} />
      <StepList row={row} holds={holds} scale={scale} />
      {fixed.length > 0 && <FixedLane holds={fixed} scale={scale} />}
    </div>
  );
}

function FixedLane({
  holds,
  scale,
}: {
  readonly holds: readonly Hold[];
  readonly scale: TimeScale;
}): ReactNode {
  const cells = useRendered((rendered) => rendered.cells);
  const isPreviewed = useView((view) => view.previewsFixedRows);
  useEffect(() => () => editor.view.set({ previewsFixedRows: false }), []);
  return (
    <div className="fixed-lane" role="group" aria-label={t('timeline.fixed')}>
      {holds.map(({ cell, durationMs }, at) => (
        <div key={at} className="hold" style={{ width: lengthOf(durationMs, scale) }}>
          <CellCanvas cell={cells[cell]} />
          <span>{columnOf(cell) + 1}</span>
        </div>
      ))}
      <Button
        look="small"
        icon={Eye}
        aria-pressed={isPreviewed}
        onPress={() => editor.view.set({ previewsFixedRows: !isPreviewed })}
      >
        {t('timeline.fixed')}
      </Button>
    </div>
  );
}
