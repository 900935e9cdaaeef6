import type { ReactNode } from 'react';
import { t } from '../../messages';
import { sessionCommands } from '../model/sessionCommands';
import { Button } from '../ui/Button';
import { ChosenBackdropSwitch } from './BackdropSwitch';
import { CommandButton } from './CommandButton';
import { useShortcuts } from './useShortcuts';

const UNDO_COMMANDS = [sessionCommands.undo, sessionCommands.redo];

/** For a dialog that edits the pet itself, and so has its undo. */
export function UndoAndDone({
  onClose,
  hasNoArt,
}: {
  readonly onClose: () => void;
  readonly hasNoArt?: boolean;
}): ReactNode {
  useShortcuts(UNDO_COMMANDS, 'dialog');
  return (
    <>
      {UNDO_COMMANDS.map((command) => (
        <CommandButton key={command.label} command={command} />
      ))}
      <span className="spacer" />
      {!hasNoArt && <ChosenBackdropSwitch />}
      <Button look="primary" onPress={onClose}>
        {t('ui.done')}
      </Button>
    </>
  );
}
