import { pick } from 'es-toolkit';
import { useMemo, useState } from 'react';
import type { Rig } from '../../atlas/pose/poseSchema';
import { msg } from '../../messages';
import { appCommands } from '../commands/appCommands';
import type { Command } from '../commands/command';
import { useShortcuts } from '../commands/useShortcuts';
import { record, startHistory, stepBack, stepForward } from '../state/history';

/** A dialog's changes to a rig, with an undo of their own. Both rigs are undefined until there is a change. */
export interface RigEdits {
  readonly settled: Rig | undefined;
  /** With the drag that is under way. */
  readonly shown: Rig | undefined;
  readonly show: (rig: Rig | undefined) => void;
  readonly settle: (rig: Rig, mergeKey?: string) => void;
  readonly undo: Command;
  readonly redo: Command;
}

export function useRigEdits(): RigEdits {
  const [history, setHistory] = useState(startHistory<Rig | undefined>(undefined));
  const [draft, show] = useState<Rig>();
  const [undo, redo] = useMemo(
    (): Command[] => [
      {
        ...pick(appCommands.undo, ['label', 'icon', 'keys']),
        isEnabled: () => history.past.length > 0,
        run: () => setHistory(stepBack),
      },
      {
        ...pick(appCommands.redo, ['label', 'icon', 'keys']),
        isEnabled: () => history.future.length > 0,
        run: () => setHistory(stepForward),
      },
    ],
    [history],
  );
  useShortcuts(
    useMemo(() => [undo, redo], [undo, redo]),
    'dialog',
  );
  const settle = (rig: Rig, mergeKey?: string): void => {
    show(undefined);
    setHistory((before) => record(before, rig, msg('rig.title'), mergeKey));
  };
  return { settled: history.present, shown: draft ?? history.present, show, settle, undo, redo };
}
