import { Save, ShieldAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Dialog as AriaDialog, DialogTrigger, Popover } from 'react-aria-components';
import { t } from '../../messages';
import { editor } from '../page/editor';
import { useKeeping, useProject } from '../page/hooks';
import { Button } from '../ui/Button';
import { appCommands } from './appCommands';

/** Shown where the browser may clear its storage, until the pet as it is has been saved as a file. */
export function KeepReminder({ isInline }: { readonly isInline?: boolean }): ReactNode {
  const { mayBeCleared, filed } = useKeeping();
  if (useProject() === filed || !mayBeCleared) return null;

  const reminder = (
    <>
      <p>{t('pets.mayBeCleared')}</p>
      <Button look="small" icon={Save} onPress={() => editor.dispatch(appCommands.saveProject)}>
        {t('command.saveProject')}
      </Button>
    </>
  );
  if (isInline)
    return (
      <div className="callout keep-reminder" data-tone="warning">
        {reminder}
      </div>
    );
  return (
    <DialogTrigger>
      <Button look="quiet small keep-trigger" icon={ShieldAlert} aria-label={t('keep.title')}>
        <span className="wide-only">{t('keep.title')}</span>
      </Button>
      <Popover className="popover" placement="bottom start">
        <AriaDialog className="keep-reminder" aria-label={t('keep.title')}>
          {reminder}
        </AriaDialog>
      </Popover>
    </DialogTrigger>
  );
}
