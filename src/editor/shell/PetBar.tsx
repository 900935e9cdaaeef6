// The parts of the top bar that need an open pet.
import { CircleAlert, Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { setLayout } from '../../atlas/edits/cells';
import { LAYOUTS, LOOK_CELLS, type Layout } from '../../atlas/grid';
import { msg, say, t } from '../../messages';
import { dispatch } from '../model/dispatch';
import { commit, currentProject, repository, useLayout } from '../model/document';
import { useIsPhone } from '../model/screen';
import { useTask } from '../model/task';
import { openDialog } from '../model/view';
import { Button } from '../ui/Button';
import { Segmented } from '../ui/Segmented';
import { appCommands } from './appCommands';
import { KeepReminder } from './KeepReminder';
import { PetMenu } from './PetMenu';

export function PetControls(): ReactNode {
  const layout = useLayout();
  const saveState = useStore(repository.saveState);
  const isPhone = useIsPhone();
  const switchTo = (next: Layout): void => {
    commit(msg('edit.layout', { layout: next }), setLayout(next));
    if (next === 2 && LOOK_CELLS.some((cell) => !currentProject().cells[cell])) openDialog('looks');
  };
  if (isPhone) return <PetMenu />;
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
        data-state={saveState.status}
        title={saveState.status === 'failed' ? say(saveState.cause) : t('save.where')}
      >
        {saveState.status === 'failed' && <CircleAlert size={14} aria-hidden />}
        {t(`save.${saveState.status}`)}
      </span>
      <KeepReminder />
    </>
  );
}

export function PetActions(): ReactNode {
  const isBusy = useTask((state) => state.task !== null);
  const isPhone = useIsPhone();
  return (
    <>
      {(isPhone ? [] : [appCommands.share, appCommands.publish]).map((command) => (
        <Button
          key={command.label}
          icon={command.icon}
          aria-label={t(command.label)}
          onPress={() => dispatch(command)}
        >
          <span className="wide-only">{t(command.label)}</span>
        </Button>
      ))}
      <Button
        look="primary"
        icon={Download}
        isDisabled={isBusy}
        onPress={() => dispatch(appCommands.download)}
      >
        {t('command.download')}
      </Button>
    </>
  );
}
