// The parts of the top bar that need an open pet.
import { CircleAlert, Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { setLayout } from '../../atlas/edits/cells';
import { LAYOUTS, LOOK_CELLS, type Layout } from '../../atlas/grid';
import { msg, t } from '../../messages';
import { appCommands } from '../commands/appCommands';
import { commit, currentProject, useProject } from '../state/document';
import { useTask } from '../state/task';
import { openDialog } from '../state/view';
import { useSaveState } from '../storage/autosave';
import { Button } from '../ui/Button';
import { Segmented } from '../ui/Segmented';
import { PetMenu } from './PetMenu';

export function PetControls(): ReactNode {
  const { layout } = useProject();
  const saveState = useSaveState();
  const switchTo = (next: Layout): void => {
    commit(msg('edit.layout', { layout: next }), setLayout(next));
    if (next === 2 && LOOK_CELLS.some((cell) => !currentProject().cells[cell])) openDialog('looks');
  };
  return (
    <>
      <span className="divider" />
      <PetMenu />
      <span title={t('layout.hint')}>
        <Segmented
          label={t('layout.label')}
          value={layout}
          options={LAYOUTS.map((value) => ({ value, label: `v${value}` }))}
          onChange={switchTo}
        />
      </span>
      <span
        className="save-state"
        data-state={saveState}
        title={t(saveState === 'failed' ? 'save.failedWhy' : 'save.where')}
      >
        {saveState === 'failed' && <CircleAlert size={14} aria-hidden />}
        {t(`save.${saveState}`)}
      </span>
    </>
  );
}

export function PetActions(): ReactNode {
  const isBusy = useTask((state) => state.task !== null);
  return (
    <>
      {[appCommands.targets, appCommands.share].map(({ icon, label, run }) => (
        <Button key={label} icon={icon} aria-label={t(label)} onPress={run}>
          <span className="wide-only">{t(label)}</span>
        </Button>
      ))}
      <Button look="primary" icon={Download} isDisabled={isBusy} onPress={appCommands.download.run}>
        {t('command.download')}
      </Button>
    </>
  );
}
