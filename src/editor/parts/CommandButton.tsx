import { memo, useSyncExternalStore, type ReactNode } from 'react';
import type { PressEvent } from 'react-aria-components';
import { t } from '../../messages';
import { useCamera } from '../model/camera';
import { isAvailable, spellKeys, type Command } from '../model/command';
import { dispatch } from '../model/dispatch';
import { session } from '../model/document';
import { useTools } from '../model/tools';
import { useView } from '../model/view';
import { Button, IconButton } from '../ui/Button';
import { focusWhenShown } from '../ui/focusWhenShown';

function subscribe(onChange: () => void): () => void {
  const stops = [session.store, useView, useTools, useCamera].map((store) => store.subscribe(onChange));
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
  readonly command: Command;
  /** A fuller wording for the tooltip. */
  readonly tip?: string;
  /** Its label is shown beside its icon. */
  readonly isWorded?: boolean;
}

/** An icon button, or a text button for a command without an icon. */
export const CommandButton = memo(function CommandButton({ command, tip, isWorded }: Props): ReactNode {
  const isEnabled = useSyncExternalStore(subscribe, () => isAvailable(command));
  const isOn = useSyncExternalStore(subscribe, () => command.isOn?.());
  const label = t(command.label);
  const shared = {
    isDisabled: !isEnabled,
    'aria-pressed': isOn,
    'data-command': command.label,
    onPress: (press: PressEvent): void => {
      dispatch(command);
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

/** Commands as buttons with words, in columns. */
export function CommandGrid({
  label,
  commands,
}: {
  readonly label: string;
  readonly commands: readonly Command[];
}): ReactNode {
  return (
    <div className="command-grid" role="group" aria-label={label}>
      {commands.map((command) => (
        <CommandButton key={command.label} command={command} isWorded />
      ))}
    </div>
  );
}
