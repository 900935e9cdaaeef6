// Heavy work that the artist is waiting for. Tasks run one after another, behind any edit that is still being worked out, and each can be cancelled.
import { create } from 'zustand';
import type { Context } from '../../core/engine';
import type { OnProgress } from '../../import/context';
import type { Message } from '../../messages';
import type { Pixels } from '../../pixels/pixels';
import { session } from './document';
import { engine } from './engine';
import { reportProblem } from './notices';

interface Task {
  readonly title: Message;
  /** From 0 to 1, when it is known. */
  readonly progress?: number;
  /** The first of its results, to watch meanwhile. */
  readonly poses?: readonly Pixels[];
  readonly cancel: () => void;
}

export interface TaskTools extends Context {
  readonly signal: AbortSignal;
  readonly onProgress: OnProgress;
  readonly onPoses: (poses: readonly Pixels[]) => void;
}

export const useTask = create<{ readonly task: Task | null }>(() => ({ task: null }));

let queue = Promise.resolve();

/** The pet may still be about to change until then, so whatever sends it out waits for this. */
export const tasksDone = (): Promise<void> => queue.then(session.editsDone);

/** Never rejects: a failure is shown under `failureTitle`. */
export function runTask(
  title: Message,
  failureTitle: Message,
  work: (tools: TaskTools) => Promise<void>,
): Promise<void> {
  queue = queue.then(async () => {
    const controller = new AbortController();
    const { signal } = controller;
    let task: Task = { title, cancel: () => controller.abort() };
    const update = (change: Partial<Task>): void => {
      if (!signal.aborted) useTask.setState({ task: (task = { ...task, ...change }) });
    };
    const onProgress: OnProgress = (done, total, stage = title) =>
      update({ title: stage, progress: total > 0 ? done / total : undefined });
    const onPoses = (poses: readonly Pixels[]): void => update({ poses: task.poses ?? poses });
    useTask.setState({ task });
    try {
      await session.editsDone();
      signal.throwIfAborted();
      await work({ ...engine.context({ signal }), signal, onProgress, onPoses });
    } catch (error) {
      reportProblem(error, failureTitle);
    } finally {
      // After a failure, this also stops the task's other jobs.
      controller.abort();
      useTask.setState({ task: null });
    }
  });
  return queue;
}
