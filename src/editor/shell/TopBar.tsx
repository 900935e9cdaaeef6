import { CloudCheck, Moon, Sun } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../messages';
import { useIsPhone, usePet } from '../page/hooks';
import { toggleTheme, useTheme } from '../page/theme';
import { CommandButton } from '../parts/CommandButton';
import { IconButton } from '../ui/Button';
import { Soon } from '../ui/Soon';
import { appCommands } from './appCommands';
import { useIsOfflineReady } from './offline';
import { useWorkspaceParts } from './workspaceParts';

export function TopBar(): ReactNode {
  const history = usePet((pet) => pet?.history);
  const parts = useWorkspaceParts();
  const theme = useTheme();
  // A phone's bar leaves these to the pet's menu.
  const isTight = useIsPhone() && !!history;
  const [undoes, redoes] = [history?.past.at(-1)?.label, history?.future.at(-1)?.label];
  return (
    <header className="top-bar">
      <span className="brand">
        <img src={`${import.meta.env.BASE_URL}icon.svg`} alt="" width={24} height={24} />
        <span>{t('app.name')}</span>
      </span>
      {parts && (
        <Soon>
          <parts.PetControls />
        </Soon>
      )}
      <span className="spacer" />
      {!isTight && <OfflineState isWorded={!history} />}
      {history && (
        <>
          <CommandButton command={appCommands.undo} tip={undoes && t('command.undoWhat', { edit: undoes })} />
          {!isTight && (
            <CommandButton
              command={appCommands.redo}
              tip={redoes && t('command.redoWhat', { edit: redoes })}
            />
          )}
          <span className="divider" />
        </>
      )}
      {!isTight && (
        <>
          <CommandButton command={appCommands.myPets} isWorded />
          {history && <CommandButton command={appCommands.palette} />}
          <CommandButton command={appCommands.language} />
          <IconButton
            icon={theme === 'dark' ? Sun : Moon}
            label={t(`theme.leave.${theme}`)}
            onPress={toggleTheme}
          />
        </>
      )}
      {parts && (
        <Soon>
          <parts.PetActions />
        </Soon>
      )}
    </header>
  );
}

function OfflineState({ isWorded }: { readonly isWorded: boolean }): ReactNode {
  const isReady = useIsOfflineReady();
  return (
    <span className="offline-state" aria-live="polite" title={isReady ? t('offline.means') : undefined}>
      {isReady && (
        <>
          <CloudCheck size={15} aria-hidden />
          <span className={isWorded ? '' : 'visually-hidden'}>{t('offline.ready')}</span>
        </>
      )}
    </span>
  );
}
