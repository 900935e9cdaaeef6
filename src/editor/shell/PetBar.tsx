// The parts of the top bar that need an open pet.
import { CircleAlert, Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { setLayout } from '../../atlas/edits/cells';
import { LAYOUTS, LOOK_CELLS, type Layout } from '../../atlas/grid';
import { msg, say, t } from '../../messages';
import { editor } from '../page/editor';
import { useIsPhone, useLayout, useTask } from '../page/hooks';
import { commandsOf } from '../parts/CommandButton';
import { Button } from '../ui/Button';
import { Segmented } from '../ui/Segmented';
import { KeepReminder } from './KeepReminder';
import { PetMenu } from './PetMenu';

export function PetControls(): ReactNode {
  const layout = useLayout();
  const saveState = useStore(editor.repository.saveState);
  const isPhone = useIsPhone();
  const switchTo = (next: Layout): void => {
    editor.commit(msg('edit.layout', { layout: next }), setLayout(next));
    if (next === 2 && LOOK_CELLS.some((cell) => !editor.project.cells[cell])) editor.view.openDialog('looks');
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
      {commandsOf(isPhone ? [] : ['command.share', 'command.publish']).map((command) => (
        <Button
          key={command.label}
          icon={command.icon}
          aria-label={t(command.label)}
          onPress={() => editor.dispatch(command)}
        >
          <span className="wide-only">{t(command.label)}</span>
        </Button>
      ))}
      <Button
        look="primary"
        icon={Download}
        isDisabled={isBusy}
        onPress={() => editor.dispatch('command.download')}
      >
        {t('command.download')}
      </Button>
    </>
  );
}
