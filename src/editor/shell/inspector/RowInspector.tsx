import { lazy, Suspense, useMemo, type ReactNode } from 'react';
import { actionOfRow, standardCells, type Action } from '../../../atlas/actions';
import { isMirrorRow, takesOfRow } from '../../../atlas/edits/shelf';
import { cycleMs, stepsOf } from '../../../atlas/timing';
import { present } from '../../../helpers/lists';
import { t } from '../../../messages';
import { frameCommands } from '../../features/frames/frameCommands';
import { Placing } from '../../features/frames/Placing';
import { kitCommands } from '../../features/kit/kitCommands';
import { rowCommands } from '../../features/rows/rowCommands';
import { TakeButton } from '../../features/takes/TakeButton';
import { trackCommands } from '../../features/timeline/trackCommands';
import { isAvailable } from '../../model/command';
import { useProject } from '../../model/document';
import { CommandGrid } from '../../parts/CommandButton';
import { Part } from '../../parts/Part';
import { originalOf } from '../../parts/takeNames';
import { StyleParts } from './StyleParts';

const RowJob = lazy(() => import('../../features/kit/RowJob'));

export function RowInspector({
  row,
  selected,
}: {
  readonly row: number;
  readonly selected: readonly number[];
}): ReactNode {
  const project = useProject();
  const takes = useMemo(() => takesOfRow(project, row), [project, row]);
  const action = actionOfRow(row);

  const isMadeUp = present(standardCells(row).map((cell) => project.cells[cell])).some(
    ({ madeUp }) => madeUp,
  );
  const { replace, takes: compare, animate, looks } = rowCommands;
  const isEmpty = !takes.some(({ isShown }) => isShown);
  const fitting = [compare, frameCommands.cuts].filter(isAvailable);
  return (
    <>
      <Suspense>
        <RowJob row={row} />
      </Suspense>
      <Part title={t('inspector.takes')}>
        <div className="take-grid">
          {takes.map((each, position) => (
            <TakeButton key={position} row={row} rowTake={each} position={position} isCaptioned />
          ))}
        </div>
        <p className="field-hint">
          {isMirrorRow(project, row)
            ? t('row.follows', { row: originalOf(row) })
            : t(isEmpty ? 'row.emptyHint' : 'row.takesHint', { count: standardCells(row).length })}
        </p>
        <CommandGrid
          label={t('inspector.takes')}
          commands={present([
            replace,
            !project.kit && kitCommands.prompt,
            ...fitting,
            (isEmpty || isMadeUp) && animate,
            !action && looks,
          ])}
        />
      </Part>
      <Part title={t('inspector.timing')}>
        <p className="field-hint">{action ? <TimingNote action={action} /> : t('timeline.looks')}</p>
        {action && (
          <CommandGrid
            label={t('inspector.timing')}
            commands={[
              trackCommands.reverse,
              trackCommands.pingPong,
              trackCommands.bake,
              trackCommands.reset,
            ]}
          />
        )}
      </Part>
      {!isEmpty && <Placing selected={selected} />}
      {!isEmpty && <StyleParts scope={{ of: 'row', row }} />}
    </>
  );
}

function TimingNote({ action }: { readonly action: Action }): ReactNode {
  const track = useProject().tracks[action];
  const seconds = (cycleMs(stepsOf(action, track)) / 1000).toFixed(2);
  return t(track ? 'timeline.edited' : 'timeline.default', { seconds });
}
