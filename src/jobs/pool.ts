import { wrap, type Endpoint } from 'comlink';
import { present } from '../helpers/lists';
import { msg, Problem } from '../messages';
import { compiledKernels } from '../pixels/kernels';
import type { JobName, Jobs } from './jobs';
import type { RunJob } from './serveJobs';

/** A browser's or Node's worker that has called `serveJobs`. */
export interface Thread {
  readonly endpoint: Endpoint;
  readonly stop: () => void;
}

/** Starts a thread, and calls `onCrash` if it dies. */
export type StartThread = (onCrash: () => void) => Thread;

/** Most urgent first: what is on screen, what the artist is waiting for, and what is only done ahead of need. */
const PRIORITIES = ['preview', 'task', 'background'] as const;
type Priority = (typeof PRIORITIES)[number];

export interface JobOptions {
  /** Aborting drops the jobs that are still waiting, and stops those under way. */
  readonly signal?: AbortSignal;
  readonly priority?: Priority;
}

interface Task {
  readonly priority: Priority;
  readonly name: JobName;
  readonly input: unknown[];
  readonly resolve: (result: unknown) => void;
  readonly reject: (reason: unknown) => void;
}

/** A thread that has swollen is replaced once it has had nothing to do for this long. */
const REST_MS = 1000;

interface Hand {
  readonly run: RunJob;
  readonly stop: () => void;
  task: Task | null;
  resting?: ReturnType<typeof setTimeout>;
}

/** Shares jobs among a few threads, which are started as needed and replaced if they die. */
export class JobPool {
  private waiting: Task[] = [];
  private hands: Hand[] = [];
  private isClosed = false;

  constructor(
    private readonly startThread: StartThread,
    private readonly size: number,
  ) {}

  /** The jobs, as functions. */
  jobs = ({ signal, priority = 'task' }: JobOptions = {}): Jobs => {
    const unfinished = new Set<Task>();
    signal?.addEventListener('abort', () => this.cancel(unfinished, signal.reason), { once: true });
    const submit = async (name: JobName, input: unknown[]): Promise<unknown> => {
      signal?.throwIfAborted();
      let task: Task | undefined;
      try {
        return await new Promise((resolve, reject) => {
          task = { name, input, priority, resolve, reject };
          unfinished.add(task);
          this.waiting.push(task);
          this.dispatch();
        });
      } finally {
        if (task) unfinished.delete(task);
      }
    };
    return new Proxy({} as Jobs, {
      get:
        (_, name: JobName) =>
        (...input: unknown[]) =>
          submit(name, input),
    });
  };

  /** Starts threads ahead of need, so that the first jobs do not wait for them. */
  warmUp(): void {
    while (this.hands.length < Math.min(2, this.size)) this.hire();
  }

  /** Work that is still under way after this starts no other thread. */
  close(): void {
    this.isClosed = true;
    for (const hand of this.hands) this.dismiss(hand);
  }

  private dispatch(): void {
    if (this.isClosed) return;
    for (const priority of PRIORITIES) {
      for (const task of this.waiting.filter((each) => each.priority === priority)) {
        if (!this.hasRoomFor(priority)) break;
        this.waiting.splice(this.waiting.indexOf(task), 1);
        // It gets a thread of its own, to end with it, which spares those that are warm.
        const idle = priority === 'background' ? undefined : this.hands.find((hand) => !hand.task);
        void this.work(idle ?? this.hire(), task);
      }
    }
  }

  /** A running job cannot be paused, so the preview gets one thread beyond the rest rather than wait for one. */
  private hasRoomFor(priority: Priority): boolean {
    const running = present(this.hands.map(({ task }) => task?.priority));
    if (priority === 'preview') return running.length < this.size || !running.includes('preview');
    return running.length < this.size && !(priority === 'background' && running.includes('background'));
  }

  private async work(hand: Hand, task: Task): Promise<void> {
    hand.task = task;
    clearTimeout(hand.resting);
    let isSwollen = false;
    try {
      const outcome = await hand.run(task.name, task.input);
      if ('result' in outcome) {
        task.resolve(outcome.result);
        isSwollen = outcome.isSwollen;
      } else {
        task.reject(new Problem(outcome.problem));
        // A codec that failed half way may have left its memory in any state.
        this.dismiss(hand);
      }
    } catch (error) {
      task.reject(error);
    }
    if (task.priority === 'background') this.dismiss(hand);
    else if (isSwollen && this.hands.includes(hand))
      hand.resting = setTimeout(() => this.replace(hand), REST_MS);
    hand.task = null;
    this.dispatch();
  }

  private hire(): Hand {
    const kernels = compiledKernels();
    const { endpoint, stop } = this.startThread(() => {
      hand.task?.reject(new Problem(msg('problem.workerCrashed')));
      this.dismiss(hand);
      this.dispatch();
    });
    const hand: Hand = { run: wrap<RunJob>(endpoint), stop, task: null };
    // Messages arrive in order, so no job need wait for this.
    void hand.run('takeKernels', [kernels]);
    this.hands.push(hand);
    return hand;
  }

  private replace(hand: Hand): void {
    this.dismiss(hand);
    this.warmUp();
  }

  private dismiss(hand: Hand): void {
    clearTimeout(hand.resting);
    this.hands = this.hands.filter((other) => other !== hand);
    hand.stop();
  }

  private cancel(tasks: ReadonlySet<Task>, reason: unknown): void {
    this.waiting = this.waiting.filter((task) => !tasks.has(task));
    for (const hand of this.hands) if (hand.task && tasks.has(hand.task)) this.dismiss(hand);
    for (const task of tasks) task.reject(reason);
    this.dispatch();
  }
}
