import { isEqual } from 'es-toolkit';
import { useMemo, type CSSProperties, type ReactNode } from 'react';
import { isLookRow } from '../../../atlas/actions';
import { shownTake } from '../../../atlas/edits/shelf';
import { firstCellOf, isExtraRow, rowOf } from '../../../atlas/grid';
import { rowName, rowsOf, trackOf } from '../../../atlas/rows';
import { stepsOfRow, withHoldsJoined, type Step } from '../../../atlas/timing';
import { settingsOf, type Player } from '../../../hosts/player';
import { cycleOfRow } from '../../../hosts/player';
import { HOSTS } from '../../../hosts/targets/hosts';
import { isFault } from '../../../lint/finding';
import { say, t } from '../../../messages';
import { pointAt } from '../../model/verbs/pointAt';
import { editor } from '../../page/editor';
import {
  useFeedback,
  useFindings,
  usePetRows,
  useProject,
  useProjectPart,
  useRendered,
  useScreen,
  useView,
} from '../../page/hooks';
import { CellCanvas } from '../../parts/CellCanvas';
import { usePlayedCell } from '../../parts/usePlayback';
import { DesktopSettings, useOwnDesktop } from './DesktopSettings';

/** Every action playing at once, on a desktop, as one host plays them. */
export function AllActions(): ReactNode {
  const { host: id, desktop = 'light', isRealSize = false } = useScreen();
  const host = HOSTS.find((each) => each.id === id) ?? HOSTS[0];
  const rows = rowsOf(usePetRows()).filter((row) => !isLookRow(row));
  const picture = useOwnDesktop(({ address }) => address);
  const shown = desktop === 'own' && !picture ? 'light' : desktop;
  const realWidth = `${Math.round(host.player.widthPx(settingsOf(host.player)))}px`;
  return (
    <div
      className="desktop"
      data-desktop={shown}
      style={shown === 'own' ? { backgroundImage: `url(${picture})` } : undefined}
    >
      <div
        className="action-tiles"
        data-real-size={isRealSize}
        style={{ '--real-width': realWidth } as CSSProperties}
      >
        {rows.map((row) => (
          <ActionTile key={row} row={row} player={host.player} />
        ))}
        <DesktopSettings host={host} desktop={shown} isRealSize={isRealSize} />
      </div>
    </div>
  );
}

function useCycle(player: Player, row: number): readonly Step[] {
  const [rows, otherFields] = [usePetRows(), useProjectPart((project) => project.otherFields)];
  return useMemo(
    () => cycleOfRow({ player }, row, { ...rows, otherFields, isDrawn: () => true }),
    [player, row, rows, otherFields],
  );
}

function ActionTile({ row, player }: { readonly row: number; readonly player: Player }): ReactNode {
  const [project, steps] = [useProject(), useCycle(player, row)];
  const isLeftOut = isExtraRow(row) && !player.extraCycle;
  const isRetimed =
    !!trackOf(project, row) && !isEqual(withHoldsJoined(steps), withHoldsJoined(stepsOfRow(project, row)));
  const findings = useFindings().filter(
    (finding) => isFault(finding) && finding.cells.some((cell) => rowOf(cell) === row),
  );
  const isShown = useView((view) => view.row === row);
  const isAwaited = useView((view) => view.awaitedRows.includes(row));
  const isTarget = useFeedback(({ targetRow }) => targetRow === row);
  const isEmpty = !shownTake(project, row);
  return (
    <div
      className="action-tile"
      data-row={row}
      data-target={isTarget}
      data-menu="rows"
      aria-busy={isAwaited}
      onContextMenu={() => editor.view.inspectRow(row)}
    >
      <button
        type="button"
        aria-pressed={isShown}
        onClick={() => editor.view.inspectRow(row)}
        onDoubleClick={() => editor.camera.openCell(firstCellOf(row))}
      >
        <span className="action-art">
          <PlayedCell steps={steps} />
          {isEmpty && !isAwaited && <small>{t('allActions.empty')}</small>}
        </span>
        <span className="action-name">
          {say(rowName(project, row))}
          {(isLeftOut || isRetimed) && (
            <small> · {t(isLeftOut ? 'extra.notHere' : 'allActions.ownTiming')}</small>
          )}
        </span>
      </button>
      {findings.length > 0 && (
        <button
          type="button"
          className="badge"
          data-tone={findings[0].severity}
          title={findings.map(({ message }) => say(message)).join('\n')}
          aria-label={t('allActions.findings', { row: rowName(project, row), count: findings.length })}
          onClick={() => pointAt(editor, findings[0])}
        >
          {findings.length}
        </button>
      )}
    </div>
  );
}

/** Apart from its tile, so that a step redraws nothing else. */
function PlayedCell({ steps }: { readonly steps: readonly Step[] }): ReactNode {
  const cell = usePlayedCell(
    steps,
    useView((view) => view.isPlaying),
  );
  return <CellCanvas cell={useRendered(({ cells }) => cells[cell])} data-cell={cell} />;
}
