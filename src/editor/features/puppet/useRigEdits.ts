import { noop, pick } from 'es-toolkit';
import { useMemo, useRef, useState } from 'react';
import { createStore, useStore } from 'zustand';
import type { Moves } from '../../../arrange/animate';
import type { Rig } from '../../../atlas/pose/poseSchema';
import { msg } from '../../../messages';
import type { Move } from '../../../motion/puppet/act/perform';
import type { Performed } from '../../../motion/puppet/openCells';
import type { Command } from '../../model/editor';
import { record, startHistory, stepBack, stepForward } from '../../model/history';
import { sessionCommands } from '../../model/sessionCommands';
import { useShortcuts } from '../../parts/useShortcuts';

/** A dialog's changes to a rig and its moves, with an undo of their own. Both rigs are undefined until there is a change. */
export interface RigEdits {
  readonly settled: Rig | undefined;
  /** With the drag that is under way. */
  readonly shown: Rig | undefined;
  readonly show: (rig: Rig | undefined) => void;
  readonly settle: (rig: Rig, mergeKey?: string) => void;
  /** Changes that take time are made in turn, each on the last one's rig. One that an undo overtakes is dropped. */
  readonly rework: (change: (rig: Rig | undefined) => Promise<Rig>) => Promise<void>;
  readonly moves: Moves;
  readonly setMove: (name: Performed, move: Move) => void;
  readonly isChanged: boolean;
  readonly undo: Command;
  readonly redo: Command;
}

export function useRigEdits(first: Moves = {}): RigEdits {
  const [store] = useState(() =>
    createStore(() => startHistory<{ rig?: Rig; moves: Moves }>({ moves: first })),
  );
  const [history, setHistory] = [useStore(store), store.setState];
  const queue = useRef(Promise.resolve());
  const [draft, show] = useState<Rig>();
  const [undo, redo] = useMemo(
    (): Command[] => [
      {
        ...pick(sessionCommands.undo, ['label', 'icon', 'keys']),
        isEnabled: () => history.past.length > 0,
        run: () => setHistory(stepBack),
      },
      {
        ...pick(sessionCommands.redo, ['label', 'icon', 'keys']),
        isEnabled: () => history.future.length > 0,
        run: () => setHistory(stepForward),
      },
    ],
    [history, setHistory],
  );
  useShortcuts(
    useMemo(() => [undo, redo], [undo, redo]),
    'dialog',
  );
  const settle = (rig: Rig, mergeKey?: string): void => {
    show(undefined);
    setHistory((before) => record(before, { ...before.present, rig }, msg('rig.title'), mergeKey));
  };
  const rework: RigEdits['rework'] = (change) => {
    const done = queue.current.then(async () => {
      const before = store.getState().present.rig;
      const after = await change(before);
      if (store.getState().present.rig === before) settle(after);
    });
    queue.current = done.catch(noop);
    return done;
  };
  const setMove = (name: Performed, move: Move): void =>
    setHistory((before) =>
      record(
        before,
        { ...before.present, moves: { ...before.present.moves, [name]: move } },
        msg('command.animate'),
        `${name} ${move.variant}`,
      ),
    );
  const { rig, moves } = history.present;
  return {
    settled: rig,
    shown: draft ?? rig,
    show,
    settle,
    rework,
    moves,
    setMove,
    isChanged: history.past.length > 0,
    undo,
    redo,
  };
}
