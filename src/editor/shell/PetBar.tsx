// The parts of the top bar that need an open pet.
import { ChevronDown, CircleAlert, Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { setLayout } from '../../atlas/edits/cells';
import { LAYOUTS, LOOK_CELLS, type Layout } from '../../atlas/grid';
import { msg, say, t } from '../../messages';
import { editor } from '../page/editor';
import { useIsPhone, useKeeping, useLayout, useProjectPart, useTask } from '../page/hooks';
import { commandsOf } from '../parts/CommandButton';
import { CommandItems } from '../parts/CommandMenu';
import { Slot } from '../parts/Slot';
import { Button } from '../ui/Button';
import { Menu, MenuItem } from '../ui/Menu';
import { Segmented } from '../ui/Segmented';
import { appCommands } from './appCommands';
import { PetMenu } from './PetMenu';

export function PetControls(): ReactNode {
  const layout = useLayout();
  const isPhone = useIsPhone();
  const switchTo = (next: Layout): void => {
    editor.commit(msg('edit.layout', { layout: next }), setLayout(next));
    if (next === 2 && LOOK_CELLS.some((cell) => !editor.project.cells[cell])) editor.view.openDialog('looks');
  };
  if (isPhone)
    return (
      <div className="phone-title">
        <PetMenu />
        <SaveState />
      </div>
    );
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
      <Slot name="petBar" />
      <SaveState />
    </>
  );
}

function SaveState(): ReactNode {
  const saveState = useStore(editor.repository.saveState);
  return (
    <span
      className="save-state"
      data-state={saveState.status}
      title={saveState.status === 'failed' ? say(saveState.cause) : t('save.where')}
    >
      {saveState.status === 'failed' && <CircleAlert size={14} aria-hidden />}
      {t(`save.${saveState.status}`)}
    </span>
  );
}

/** The ways out: a link, the package, and behind that the rarer ones. */
export function PetActions(): ReactNode {
  const isBusy = useTask((state) => state.task !== null);
  const isPhone = useIsPhone();
  const { mayBeCleared, filed } = useKeeping();
  const wantsCopy = useProjectPart((project) => mayBeCleared && project !== filed);
  return (
    <>
      {commandsOf(isPhone ? [] : ['command.share']).map((command) => (
        <Button
          key={command.label}
          icon={command.icon}
          aria-label={t(command.label)}
          onPress={() => editor.dispatch(command)}
        >
          <span className="wide-only">{t(command.label)}</span>
        </Button>
      ))}
      <div className="split-button" data-marked={wantsCopy}>
        <Button
          look="primary"
          icon={Download}
          isDisabled={isBusy}
          onPress={() => editor.dispatch('command.download')}
        >
          {t('command.download')}
        </Button>
        <Menu trigger={<Button look="primary" icon={ChevronDown} aria-label={t('download.more')} />}>
          <CommandItems sections={[['command.publish', appCommands.saveProject]]} />
          {wantsCopy && (
            <MenuItem
              className="menu-item keep-reminder"
              textValue={t('keep.title')}
              onAction={() => editor.dispatch(appCommands.saveProject)}
            >
              <strong>{t('keep.title')}</strong>
              {t('pets.mayBeCleared')}
            </MenuItem>
          )}
        </Menu>
      </div>
    </>
  );
}
