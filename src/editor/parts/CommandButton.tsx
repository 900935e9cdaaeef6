import { memo, useSyncExternalStore, type ReactNode } from 'react';
import type { PressEvent } from 'react-aria-components';
import { present } from '../../helpers/lists';
import { t, type PlainKey } from '../../messages';
import type { Command } from '../model/editor';
import { editor } from '../page/editor';
import { spellKeys } from '../page/spellKeys';
import { Button, IconButton } from '../ui/Button';
import { focusWhenShown } from '../ui/focusWhenShown';

function subscribe(onChange: () => void): () => void {
  const stops = [editor.session.store, editor.view, editor.tools, editor.camera].map((store) =>
    store.subscribe(onChange),
  );
  return () => stops.forEach((stop) => stop());
}

/** A command may replace its own button, as folding a panel or switching the language does. */
function focusSuccessor(button: Element, { label }: Command): void {
  focusWhenShown(() =>
    button.isConnected || document.activeElement !== document.body
      ? null
      : document.querySelector(`[data-command="${label}"]`),
  );
}

interface Props {
  readonly command: Command | PlainKey;
  /** A fuller wording for the tooltip. */
  readonly tip?: string;
  /** Its label is shown beside its icon. */
  readonly isWorded?: boolean;
}

/** An icon button, or a text button for a command without an icon. */
export const CommandButton = memo(function CommandButton({
  command: named,
  tip,
  isWorded,
}: Props): ReactNode {
  const command = editor.command(named);
  const isEnabled = useSyncExternalStore(subscribe, () => editor.isAvailable(named));
  const isOn = useSyncExternalStore(subscribe, () => command?.isOn?.(editor));
  if (!command) return null;
  const label = t(command.label);
  const shared = {
    isDisabled: !isEnabled,
    'aria-pressed': isOn,
    'data-command': command.label,
    onPress: (press: PressEvent): void => {
      editor.dispatch(command);
      if (['keyboard', 'virtual'].includes(press.pointerType)) focusSuccessor(press.target, command);
    },
  };
  if (isWorded || !command.icon) {
    return (
      <Button look="quiet small" icon={command.icon} {...shared}>
        {label}
      </Button>
    );
  }
  const hint = (
    <>
      {tip ?? label}
      {command.keys && <kbd>{spellKeys(command.keys[0])}</kbd>}
    </>
  );
  return <IconButton icon={command.icon} label={label} tip={hint} {...shared} />;
});

export const commandsOf = (commands: readonly (Command | PlainKey)[]): Command[] =>
  present(commands.map(editor.command));

/** Commands as buttons with words, in columns. */
export function CommandGrid({
  label,
  commands,
}: {
  readonly label: string;
  readonly commands: readonly (Command | PlainKey)[];
}): ReactNode {
  return (
    <div className="command-grid" role="group" aria-label={label}>
      {commandsOf(commands).map((command) => (
        <CommandButton key={command.label} command={command} isWorded />
      ))}
    </div>
  );
}
