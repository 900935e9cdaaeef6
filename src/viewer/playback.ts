import { cycleMs, type Step } from '../atlas/timing';

/** Browsers slow shorter timers down anyway. */
const SHORTEST_WAIT_MS = 4;

/** Loops through steps in real time. The position comes from the clock, so late timers cause no drift. */
export class Playback {
  private steps: readonly Step[] = [];
  private startedAt = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private position = 0;

  constructor(private readonly onStep: (step: Step, position: number) => void) {}

  /** Plays from `position`. Without one it carries on from where it is, so that an edit does not restart it. */
  play(steps: readonly Step[], position = this.position): void {
    this.steps = steps;
    this.startedAt = performance.now() - cycleMs(steps.slice(0, position % steps.length));
    this.tick();
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private tick(): void {
    this.stop();
    if (this.steps.length === 0) return;
    // The small lead keeps rounding from landing just before the step that was asked for.
    let intoStepMs = (performance.now() - this.startedAt + 0.01) % cycleMs(this.steps);
    let position = 0;
    while (position < this.steps.length - 1 && intoStepMs >= this.steps[position].durationMs) {
      intoStepMs -= this.steps[position++].durationMs;
    }
    this.position = position;
    const waitMs = this.steps[position].durationMs - intoStepMs;
    this.timer = setTimeout(() => this.tick(), Math.max(SHORTEST_WAIT_MS, Math.ceil(waitMs)));
    this.onStep(this.steps[position], position);
  }
}
