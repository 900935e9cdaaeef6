// Heavy work that the artist is waiting for. Tasks run one after another, behind any edit that is still being worked out, and each can be cancelled.
import type { Engine } from '../../core/engine';
import type { Context } from '../../core/engine';
import type { OnProgress } from '../../import/context';
import type { Message } from '../../messages';
import type { Pixels } from '../../pixels/pixels';
import type { NoticeStore } from './notices';
import type { Session } from './session';
import { Store } from './store';

interface Task {
  readonly title: Message;
  /** From 0 to 1, when it is known. */
  readonly progress?: number;
  /** The first of its results, to watch meanwhile. */
  readonly poses?: readonly Pixels[];
  /** The same, for a finished pet. */
  readonly sheet?: Blob;
  readonly cancel: () => void;
}

export interface TaskTools extends Context {
  readonly signal: AbortSignal;
  readonly onProgress: OnProgress;
  readonly onPoses: (poses: readonly Pixels[]) => void;
  readonly onSheet: (sheet: Blob) => void;
}

export class Tasks extends Store<{ readonly task: Task | null }> {
  private queue = Promise.resolve();

  constructor(
    private readonly session: Session,
    private readonly engine: Engine,
    private readonly notices: NoticeStore,
  ) {
    super({ task: null });
  }

  /** The pet may still be about to change until then, so whatever sends it out waits for this. */
  readonly done = (): Promise<void> => this.queue.then(this.session.editsDone);

  /** Never rejects: a failure is shown under `failureTitle`. */
  run(title: Message, failureTitle: Message, work: (tools: TaskTools) => Promise<void>): Promise<void> {
    this.queue = this.queue.then(async () => {
      const controller = new AbortController();
      const { signal } = controller;
      let task: Task = { title, cancel: () => controller.abort() };
      const update = (change: Partial<Task>): void => {
        if (!signal.aborted) this.set({ task: (task = { ...task, ...change }) });
      };
      const onProgress: OnProgress = (done, total, stage = title) =>
        update({ title: stage, progress: total > 0 ? done / total : undefined });
      const onPoses = (poses: readonly Pixels[]): void => update({ poses: task.poses ?? poses });
      this.set({ task });
      try {
        await this.session.editsDone();
        signal.throwIfAborted();
        await work({
          ...this.engine.context({ signal }),
          signal,
          onProgress,
          onPoses,
          onSheet: (sheet) => update({ sheet }),
        });
      } catch (error) {
        this.notices.report(error, failureTitle);
      } finally {
        // After a failure, this also stops the task's other jobs.
        controller.abort();
        this.set({ task: null });
      }
    });
    return this.queue;
  }
}
