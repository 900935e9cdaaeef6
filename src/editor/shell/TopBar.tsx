import { Moon, Sun } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../messages';
import { appCommands } from '../commands/appCommands';
import { CommandButton } from '../commands/CommandButton';
import { useHistory } from '../state/document';
import { toggleTheme, useTheme } from '../state/theme';
import { IconButton } from '../ui/Button';
import { useWorkspaceParts } from './workspaceParts';

export function TopBar(): ReactNode {
  const { present, past, future } = useHistory();
  const parts = useWorkspaceParts();
  const theme = useTheme();
  const [undoes, redoes] = [past.at(-1)?.label, future.at(-1)?.label];
  return (
    <header className="top-bar">
      <span className="brand">
        <img src={`${import.meta.env.BASE_URL}icon.svg`} alt="" width={24} height={24} />
        <span>{t('app.name')}</span>
      </span>
      {parts && <parts.PetControls />}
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
      <CommandButton command={appCommands.language} />
      <IconButton
        icon={theme === 'dark' ? Sun : Moon}
        label={t(`theme.leave.${theme}`)}
        onPress={toggleTheme}
      />
      {parts && <parts.PetActions />}
    </header>
  );
}
