import { cycleMs, type Schedule, type Step } from '../atlas/timing';

/** Browsers slow shorter timers down anyway. */
const SHORTEST_WAIT_MS = 4;

/** Plays steps in real time. The position comes from the clock, so late timers cause no drift. */
export class Playback {
  private schedule: Schedule = { intro: [], loop: [] };
  private startedAt = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private position = 0;

  constructor(private readonly onStep: (step: Step, position: number, isIntro: boolean) => void) {}

  /** Loops from `position`. Without one it carries on from where it is, so that an edit does not restart it. */
  play(loop: readonly Step[], position = this.position): void {
    this.follow({ intro: [], loop }, cycleMs(loop.slice(0, position % loop.length)));
  }

  follow(schedule: Schedule, fromMs = 0): void {
    this.schedule = schedule;
    this.startedAt = performance.now() - fromMs;
    this.tick();
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private tick(): void {
    this.stop();
    const { intro, loop } = this.schedule;
    if (loop.length === 0) return;
    // The small lead keeps rounding from landing just before the step that was asked for.
    const elapsedMs = Math.max(0, performance.now() - this.startedAt) + 0.01;
    const isIntro = elapsedMs < cycleMs(intro);
    const steps = isIntro ? intro : loop;
    let intoStepMs = isIntro ? elapsedMs : (elapsedMs - cycleMs(intro)) % cycleMs(loop);
    let position = 0;
    while (position < steps.length - 1 && intoStepMs >= steps[position].durationMs)
      intoStepMs -= steps[position++].durationMs;
    this.position = position;
    const waitMs = steps[position].durationMs - intoStepMs;
    this.timer = setTimeout(() => this.tick(), Math.max(SHORTEST_WAIT_MS, Math.ceil(waitMs)));
    this.onStep(steps[position], position, isIntro);
  }
}

/** Nothing then plays until the visitor asks for it. */
export const prefersStillness = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;
