import { useState, type ReactNode } from 'react';
import { outfitName, wornOf } from '../../../atlas/outfits/wear';
import type { Project } from '../../../atlas/project';
import { say, t } from '../../../messages';
import { editor } from '../../page/editor';
import { usePetRows, useProject } from '../../page/hooks';
import { ChosenBackdropSwitch } from '../../parts/BackdropSwitch';
import { CellCanvas } from '../../parts/CellCanvas';
import { wearableKeysOf } from '../../parts/OutfitSelect';
import { rowOptions } from '../../parts/RowSelect';
import { useDressed } from '../../parts/useDressed';
import { useLoopingCell } from '../../parts/usePlayback';
import { Dialog } from '../../ui/Dialog';
import { Select } from '../../ui/Select';
import { putOnOutfit } from './outfitCommands';

/** Every outfit playing one action, in step. */
export default function SideBySide({ onClose }: { readonly onClose: () => void }): ReactNode {
  const [project, pet] = [useProject(), usePetRows()];
  const [row, setRow] = useState(editor.view.state.row);
  const cell = useLoopingCell(row);
  return (
    <Dialog title={t('outfit.sideBySide')} width="wide" onClose={onClose}>
      <div className="button-row">
        <Select
          label={t('preview.action')}
          isLabelHidden
          value={row}
          options={rowOptions(pet)}
          onChange={setRow}
        />
        <span className="field-hint">{t('outfit.pick')}</span>
        <span className="spacer" />
        <ChosenBackdropSwitch />
      </div>
      <div className="outfit-tiles side-by-side">
        {wearableKeysOf(project).map((key) => (
          <button
            key={key}
            type="button"
            className="tile take-button"
            aria-pressed={key === wornOf(project)}
            onClick={() => {
              putOnOutfit(editor, key);
              onClose();
            }}
          >
            <Playing project={project} outfit={key} row={row} cell={cell} />
            <span>{say(outfitName(project, key))}</span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}

function Playing({
  project,
  outfit,
  row,
  cell,
}: { readonly project: Project } & Readonly<Record<'outfit' | 'row' | 'cell', number>>): ReactNode {
  return (
    <CellCanvas
      cell={useDressed(project, outfit, row)?.cells[cell]}
      data-backdrop="chosen"
      data-cell={cell}
    />
  );
}
