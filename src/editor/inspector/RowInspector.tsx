import { lazy, Suspense, useMemo, type ReactNode } from 'react';
import { actionOfRow, standardCells, type Action } from '../../atlas/actions';
import { isMirrorRow, takesOfRow } from '../../atlas/edits/shelf';
import { cycleMs, stepsOf } from '../../atlas/timing';
import { present } from '../../helpers/lists';
import { t } from '../../messages';
import { isAvailable } from '../commands/command';
import { CommandGrid } from '../commands/CommandButton';
import { frameCommands } from '../commands/frameCommands';
import { kitCommands } from '../commands/kitCommands';
import { rowCommands } from '../commands/rowCommands';
import { trackCommands } from '../commands/trackCommands';
import { useProject } from '../state/document';
import { StyleParts } from '../styling/StyleParts';
import { TakeButton } from '../takes/TakeButton';
import { originalOf } from '../takes/takeNames';
import { Part } from './Part';
import { Placing } from './Placing';

const RowJob = lazy(() => import('../kit/RowJob'));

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
