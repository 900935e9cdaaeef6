import { useCallback, useMemo, type ReactNode } from 'react';
import type { Project } from '../../atlas/project';
import type { RenderedCells } from '../../atlas/renderedCell';
import { cycleOfCell } from '../../atlas/rows';
import type { Finding } from '../../lint/finding';
import type { Fix } from '../../lint/rule';
import { t } from '../../messages';
import { editor } from '../page/editor';
import { useRendered } from '../page/hooks';
import { useComputed } from '../ui/useComputed';
import { CellCanvas } from './CellCanvas';
import { usePlayedCell } from './usePlayback';

/** The moment of a finding, looping as it is and as its fix would leave it. */
export function BeforeAndAfter({
  finding: { cells, marks },
  fix,
  project,
}: {
  readonly finding: Finding;
  readonly fix: Fix | undefined;
  readonly project: Project;
}): ReactNode {
  const before = useRendered((rendered) => rendered.cells);
  const after = useComputed(
    useCallback(async () => fix && editor.compositor.renderSheet(fix.edit(project)), [fix, project]),
  ).value;
  const first = marks?.[0]?.cell ?? cells[0];
  const steps = useMemo(() => {
    const cycle = cycleOfCell(project, first).includes(first) ? cycleOfCell(project, first) : [first];
    const fromFault = [...cycle.slice(cycle.indexOf(first)), ...cycle.slice(0, cycle.indexOf(first))];
    // It lingers on the frames at fault.
    return fromFault.map((each) => ({
      cell: each,
      durationMs: cells.includes(each) && cells.length < cycle.length ? 600 : 160,
    }));
  }, [project, first, cells]);
  const cell = usePlayedCell(steps);
  const side = (label: string, rendered: RenderedCells): ReactNode => (
    <figure className="tile">
      <CellCanvas cell={rendered[cell]} data-backdrop="chosen" />
      <figcaption>{label}</figcaption>
    </figure>
  );
  return (
    <div className="comparison">
      {side(t('cuts.before'), before)}
      {after && side(t('cuts.after'), after)}
    </div>
  );
}
