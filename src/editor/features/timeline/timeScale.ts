/** Room after the cycle, to drag its last hold into. */
const SLACK = 1.15;
const TICKS_MS = [50, 100, 250, 500, 1000, 2000, 5000, 10_000, 30_000, 60_000];
const MOST_TICKS = 12;

/** How much time the timeline shows. It changes in steps, so that a slower action looks longer. */
export interface TimeScale {
  readonly spanMs: number;
  readonly tickMs: number;
}

export function scaleFor(longestMs: number): TimeScale {
  const spanMs = 1000 * 1.5 ** Math.max(0, Math.ceil(Math.log((SLACK * longestMs) / 1000) / Math.log(1.5)));
  return { spanMs, tickMs: TICKS_MS.find((each) => spanMs / each <= MOST_TICKS) ?? spanMs / MOST_TICKS };
}

/** As a CSS length inside the lanes. */
export const lengthOf = (durationMs: number, { spanMs }: TimeScale): string =>
  `${(100 * durationMs) / spanMs}cqw`;
