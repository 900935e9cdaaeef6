import { maxBy } from 'es-toolkit';
import { WandSparkles } from 'lucide-react';
import { useCallback, type ReactNode } from 'react';
import { rowOf } from '../../../atlas/grid';
import { repaired } from '../../../core/findings';
import { portable } from '../../../hosts/targets/portable';
import { isFault, type Judged } from '../../../lint/finding';
import type { Wanted } from '../../../lint/wanted';
import { t } from '../../../messages';
import { editor } from '../../page/editor';
import { CellCanvas } from '../../parts/CellCanvas';
import { useLoopingCell } from '../../parts/usePlayback';
import { Button } from '../../ui/Button';
import { useComputed } from '../../ui/useComputed';

const ALL: Wanted = { rules: ['all'], costly: [] };

/** Heads Checks: the row that a repair changes most, playing as it is and as it would be. */
export function RepairOffer({
  judged: { project, cells, findings },
}: {
  readonly judged: Judged;
}): ReactNode {
  const repair = useComputed(
    useCallback(
      (signal: AbortSignal) => repaired(project, portable, ALL, editor.engine.context({ signal })),
      [project],
    ),
  );
  const rows = findings
    .filter((finding) => isFault(finding) && finding.fixes?.length)
    .flatMap((finding) => finding.cells.map(rowOf));
  const row = maxBy(rows, (each) => rows.filter((other) => other === each).length) ?? 0;
  const cell = useLoopingCell(row);
  return (
    <div className="repair-offer" aria-busy={repair.isStale}>
      <figure className="tile">
        <CellCanvas cell={cells[cell]} data-backdrop="chosen" />
        <figcaption>{t('cuts.before')}</figcaption>
      </figure>
      <figure className="tile">
        <CellCanvas cell={repair.value?.cells[cell]} data-backdrop="chosen" />
        <figcaption>{t(repair.value ? 'cuts.after' : 'task.working')}</figcaption>
      </figure>
      <Button look="primary" icon={WandSparkles} onPress={() => editor.view.openRepair(['all'])}>
        {t('command.repair')}
      </Button>
    </div>
  );
}
