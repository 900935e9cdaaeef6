import { settleField } from '../ui/fields';
import type { Command } from './command';
import { reportProblem } from './notices';

/** Runs something that the artist asked for. Whatever fails, at once or later, is reported. */
export function dispatch(command: Pick<Command, 'run' | 'isEnabled'>): void {
  settleField();
  if (command.isEnabled?.() === false) return;
  new Promise((resolve) => resolve(command.run())).catch(reportProblem);
}

/** The same, for a handler that is no command. */
export const perform = (run: () => unknown): void => dispatch({ run });

/** What fails outside a command, such as in a drag, is reported too. */
export function reportStrayFailures(): void {
  addEventListener('unhandledrejection', ({ reason }) => reportProblem(reason));
  // One without an Error is the browser's own remark, or comes from an extension.
  addEventListener('error', ({ error }) => error instanceof Error && reportProblem(error));
}
