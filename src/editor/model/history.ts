import type { Message } from '../../messages';

const MOST_STEPS = 1000;

interface Step<State> {
  readonly state: State;
  /** What undoing or redoing to this state would take back or bring back. */
  readonly label: Message;
}

export interface History<State> {
  readonly past: readonly Step<State>[];
  readonly present: State;
  readonly future: readonly Step<State>[];
  /** A following change with the same key joins the last step, as the letters of a word do. */
  readonly mergeKey?: string;
}

export function startHistory<State>(present: State): History<State> {
  return { past: [], present, future: [] };
}

export function record<State>(
  history: History<State>,
  present: State,
  label: Message,
  mergeKey?: string,
): History<State> {
  const merges = mergeKey !== undefined && mergeKey === history.mergeKey;
  const past = merges
    ? history.past
    : [...history.past.slice(1 - MOST_STEPS), { state: history.present, label }];
  return { past, present, future: [], mergeKey };
}

export function stepBack<State>(history: History<State>): History<State> {
  const step = history.past.at(-1);
  if (!step) return history;
  const future = [...history.future, { state: history.present, label: step.label }];
  return { past: history.past.slice(0, -1), present: step.state, future };
}

export function stepForward<State>(history: History<State>): History<State> {
  const step = history.future.at(-1);
  if (!step) return history;
  const past = [...history.past, { state: history.present, label: step.label }];
  return { past, present: step.state, future: history.future.slice(0, -1) };
}

export function statesIn<State>({ past, present, future }: History<State>): State[] {
  return [present, ...[...past, ...future].map(({ state }) => state)];
}

export function mapStates<State>(history: History<State>, change: (state: State) => State): History<State> {
  const changed = (step: Step<State>): Step<State> => ({ ...step, state: change(step.state) });
  const { past, present, future } = history;
  return { ...history, past: past.map(changed), present: change(present), future: future.map(changed) };
}
