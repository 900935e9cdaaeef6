import type { FindingSummary } from '../core/summaries';
import { say, t, type Message } from '../messages';

export const EXIT = { fine: 0, petHasErrors: 1, badInput: 2 } as const;
export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

/** Control characters in a pet's name or a file name must not be able to drive the terminal. */
const inert = (text: string): string => text.replace(/\p{Cc}/gu, ' ');

let isShowingProgress = false;

export function print(line: string): void {
  showProgress('');
  process.stdout.write(`${inert(line)}\n`);
}

export function printError(line: string): void {
  showProgress('');
  process.stderr.write(`${inert(line)}\n`);
}

export function labelled(label: string, message: Message): string {
  return `  ${label.padEnd(8)} ${say(message)}`;
}

export function findingLine({
  severity,
  message,
  rule,
}: Pick<FindingSummary, 'severity' | 'message' | 'rule'>): string {
  return `${labelled(t(`severity.${severity}`), message)} [${rule}]`;
}

export function printJson(value: object): void {
  showProgress('');
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}

/** One line that is written over, and only where someone is watching. An empty one clears it. */
export function showProgress(line: string): void {
  if (!process.stderr.isTTY || (line === '' && !isShowingProgress)) return;
  isShowingProgress = line !== '';
  // With wrapping off, since a second line could not be written over.
  process.stderr.write(`\r\x1b[K\x1b[?7l${inert(line)}\x1b[?7h`);
}
