import type { Command } from '../../model/command';
import { usePlayhead, useView } from '../../model/view';
import { stepCount } from './trackCommands';

export function pauseAt(position: number): void {
  useView.setState({ isPlaying: false });
  usePlayhead.setState((position + stepCount()) % stepCount());
}

export const playCommands = {
  toggle: {
    label: 'command.play',
    keys: ['Enter'],
    run: () => useView.setState((view) => ({ isPlaying: !view.isPlaying })),
  },
  previous: { label: 'command.previousStep', keys: [','], run: () => pauseAt(usePlayhead.getState() - 1) },
  next: { label: 'command.nextStep', keys: ['.'], run: () => pauseAt(usePlayhead.getState() + 1) },
  first: { label: 'command.firstStep', keys: ['Home'], scope: 'sheet', run: () => pauseAt(0) },
  last: { label: 'command.lastStep', keys: ['End'], scope: 'sheet', run: () => pauseAt(-1) },
} satisfies Record<string, Command>;
