import { expose } from 'comlink';
import { expect, onTestFinished, test, vi } from 'vitest';
import { SharedWork } from '../helpers/sharedWork';
import { JobPool, type JobOptions } from './pool';

/** A pool of two whose jobs run until the test ends them. Each job is called by its first argument. */
function heldPool() {
  const running = new Map<string, () => void>();
  const threads = { alive: 0, started: 0 };
  const pool = new JobPool(() => {
    const { port1, port2 } = new MessageChannel();
    let [current, isSwollen] = ['', false];
    threads.alive++;
    threads.started++;
    const hold = (name: string) =>
      new Promise((resolve) => {
        isSwollen ||= name === 'sheet';
        running.set((current = name), () => (running.delete(name), resolve({ result: name, isSwollen })));
      });
    const run = (job: string, [name]: string[]) => (job === 'takeKernels' ? {} : hold(name));
    expose(run, port2);
    return { endpoint: port1, stop: () => (threads.alive--, running.delete(current), port1.close()) };
  }, 2);
  onTestFinished(() => pool.close());
  const submit = (name: string, options: JobOptions = {}) => pool.jobs(options).encodePng(name as never);
  const expectRunning = (...names: string[]) =>
    vi.waitFor(() => expect([...running.keys()].sort()).toEqual(names));
  return { pool, threads, submit, expectRunning, finish: (name: string) => running.get(name)() };
}

test('the preview never waits for other work, and background work goes last', async () => {
  const { submit, expectRunning, finish } = heldPool();
  void submit('ahead 1', { priority: 'background' });
  void submit('ahead 2', { priority: 'background' });
  for (const name of ['task 1', 'task 2']) void submit(name);
  await expectRunning('ahead 1', 'task 1');
  const shown = submit('preview', { priority: 'preview' });
  await expectRunning('ahead 1', 'preview', 'task 1');
  finish('preview');
  expect(await shown).toBe('preview');
  finish('ahead 1');
  await expectRunning('task 1', 'task 2');
});

test('background work has a thread of its own, which ends with it', async () => {
  const { pool, threads, submit, expectRunning, finish } = heldPool();
  pool.warmUp();
  const done = submit('ahead', { priority: 'background' });
  await expectRunning('ahead');
  expect(threads.alive).toBe(3);
  finish('ahead');
  await done;
  expect(threads.alive).toBe(2);
});

test('a thread that has swollen is replaced once it rests, and never in the middle of a job', async () => {
  const { pool, threads, submit, expectRunning, finish } = heldPool();
  pool.warmUp();
  const read = submit('sheet');
  await expectRunning('sheet');
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  finish('sheet');
  await read;
  const next = submit('next');
  await expectRunning('next');
  vi.runAllTimers();
  expect(threads).toEqual({ alive: 2, started: 2 });
  finish('next');
  await next;
  vi.runAllTimers();
  expect(threads).toEqual({ alive: 2, started: 3 });
});

test('shared work stops only when the last one waiting for it gives up, and can then start again', async () => {
  const { submit, expectRunning, finish } = heldPool();
  const shared = new SharedWork(1);
  const [ahead, download] = [new AbortController(), new AbortController()];
  const encode = (signal?: AbortSignal) =>
    shared.get('sheet', (own) => submit('encode', { signal: own }), signal);
  const outcomes = Promise.allSettled([encode(ahead.signal), encode(download.signal)]);
  ahead.abort();
  await expectRunning('encode');
  download.abort();
  await expectRunning();
  expect((await outcomes).map(({ status }) => status)).toEqual(['rejected', 'rejected']);
  const again = encode();
  await expectRunning('encode');
  finish('encode');
  expect([await again, await encode()]).toEqual(['encode', 'encode']);
});
