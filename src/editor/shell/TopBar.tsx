import { CircleAlert, Download, Moon, PackageCheck, Share2, Sun } from 'lucide-react';
import type { ReactNode } from 'react';
import { setLayout } from '../../atlas/edits/cells';
import { LAYOUTS, LOOK_CELLS } from '../../atlas/grid';
import { msg, t } from '../../messages';
import { appCommands } from '../commands/appCommands';
import { CommandButton } from '../commands/CommandButton';
import { commit, currentProject, useHistory, useProject } from '../state/document';
import { useTask } from '../state/task';
import { toggleTheme, useTheme } from '../state/theme';
import { openDialog } from '../state/view';
import { useSaveState } from '../storage/autosave';
import { Button, IconButton } from '../ui/Button';
import { Segmented } from '../ui/Segmented';
import { PetMenu } from './PetMenu';

export function TopBar(): ReactNode {
  const { present, past, future } = useHistory();
  const theme = useTheme();
  const isBusy = useTask((state) => state.task !== null);
  const [undoes, redoes] = [past.at(-1)?.label, future.at(-1)?.label];

  return (
    <header className="top-bar">
      <span className="brand">
        <img src={`${import.meta.env.BASE_URL}icon.svg`} alt="" width={24} height={24} />
        {t('app.name')}
      </span>
      {present && (
        <>
          <span className="divider" />
          <PetMenu />
          <LayoutSwitch />
          <SaveState />
        </>
      )}
      <span className="spacer" />
      {(present ?? undoes ?? redoes) && (
        <>
          <CommandButton command={appCommands.undo} tip={undoes && t('command.undoWhat', { edit: undoes })} />
          <CommandButton command={appCommands.redo} tip={redoes && t('command.redoWhat', { edit: redoes })} />
          <span className="divider" />
        </>
      )}
      <CommandButton command={appCommands.library} />
      {present && <CommandButton command={appCommands.palette} />}
      {present && <CommandButton command={appCommands.showKeys} />}
      <IconButton
        icon={theme === 'dark' ? Sun : Moon}
        label={t(`theme.leave.${theme}`)}
        onPress={toggleTheme}
      />
      {present && (
        <Button icon={PackageCheck} onPress={appCommands.targets.run}>
          {t('command.targets')}
        </Button>
      )}
      {present && (
        <Button icon={Share2} onPress={appCommands.share.run}>
          {t('command.share')}
        </Button>
      )}
      {present && (
        <Button look="primary" icon={Download} isDisabled={isBusy} onPress={appCommands.download.run}>
          {t('command.download')}
        </Button>
      )}
    </header>
  );
}

function LayoutSwitch(): ReactNode {
  const { layout } = useProject();
  return (
    <span title={t('layout.hint')}>
      <Segmented
        label={t('layout.label')}
        value={layout}
        options={LAYOUTS.map((value) => ({ value, label: `v${value}` }))}
        onChange={(next) => {
          commit(msg('edit.layout', { layout: next }), setLayout(next));
          if (next === 2 && LOOK_CELLS.some((cell) => !currentProject().cells[cell])) openDialog('looks');
        }}
      />
    </span>
  );
}

function SaveState(): ReactNode {
  const state = useSaveState();
  return (
    <span
      className="save-state"
      data-state={state}
      title={t(state === 'failed' ? 'save.failedWhy' : 'save.where')}
    >
      {state === 'failed' && <CircleAlert size={14} aria-hidden />}
      {t(`save.${state}`)}
    </span>
  );
}
