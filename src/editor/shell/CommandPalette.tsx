import type { ReactNode } from 'react';
import {
  Autocomplete,
  Input,
  Menu as AriaMenu,
  TextField as AriaTextField,
  useFilter,
} from 'react-aria-components';
import { groupBy } from '../../helpers/lists';
import { isMessageKey, say, t, type PlainKey } from '../../messages';
import { editor } from '../page/editor';
import { CommandFace } from '../parts/CommandMenu';
import { Dialog } from '../ui/Dialog';
import { MenuItem } from '../ui/Menu';
import { APP_COMMANDS, appCommands } from './appCommands';

/** Other words that an artist may know a command by. */
function synonymsOf(label: PlainKey): string {
  const key = `also.${label}`;
  return isMessageKey(key) ? say({ key }) : '';
}

export function CommandPalette({ onClose }: { readonly onClose: () => void }): ReactNode {
  const filter = useFilter({ sensitivity: 'base' });
  const commands = [...groupBy([...APP_COMMANDS, ...editor.commands], ({ label }) => label).values()]
    // The four arrows share a label, and mean nothing without their key.
    .flatMap((same) => (same.length === 1 ? same : []))
    .filter((command) => editor.isAvailable(command) && command !== appCommands.palette);
  return (
    <Dialog title={t('command.palette')} onClose={onClose}>
      <Autocomplete filter={(text, typed) => typed.split(' ').every((word) => filter.contains(text, word))}>
        <AriaTextField aria-label={t('command.search')} autoFocus>
          <Input className="input" placeholder={t('command.search')} />
        </AriaTextField>
        <div className="palette" tabIndex={0}>
          <AriaMenu
            aria-label={t('command.palette')}
            renderEmptyState={() => <p className="muted">{t('command.noMatch')}</p>}
          >
            {commands.map((command) => (
              <MenuItem
                key={command.label}
                textValue={`${t(command.label)} ${synonymsOf(command.label)}`}
                onAction={() => {
                  onClose();
                  editor.dispatch(command);
                }}
              >
                <CommandFace command={command} />
              </MenuItem>
            ))}
          </AriaMenu>
        </div>
      </Autocomplete>
    </Dialog>
  );
}
