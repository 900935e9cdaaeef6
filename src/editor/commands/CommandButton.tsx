import { useSyncExternalStore, type ReactNode } from 'react';
import { t } from '../../messages';
import { useCamera } from '../sheet/camera';
import { session } from '../state/document';
import { useTools } from '../state/tools';
import { useView } from '../state/view';
import { Button, IconButton } from '../ui/Button';
import { isAvailable, spellKeys, type Command } from './command';
import { dispatch } from './dispatch';

function subscribe(onChange: () => void): () => void {
  const stops = [session.store, useView, useTools, useCamera].map((store) => store.subscribe(onChange));
  return () => stops.forEach((stop) => stop());
}

interface Props {
  readonly command: Command;
  /** A fuller wording for the tooltip. */
  readonly tip?: string;
}

/** An icon button, or a text button for a command without an icon. */
export function CommandButton({ command, tip }: Props): ReactNode {
  const isEnabled = useSyncExternalStore(subscribe, () => isAvailable(command));
  const isOn = useSyncExternalStore(subscribe, () => command.isOn?.());
  const label = t(command.label);
  const shared = { isDisabled: !isEnabled, 'aria-pressed': isOn, onPress: () => dispatch(command) };
  if (!command.icon) {
    return (
      <Button look="quiet small" {...shared}>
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
}
