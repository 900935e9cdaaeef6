import { range } from 'es-toolkit';
import { leastBy } from '../helpers/lists';

/**
 * Traces an edge across a fan of rays. `costs` has a list for each ray, of what it costs to stop at each step. Each
 * step by which two neighbours differ costs `stiffness`.
 */
export function cheapestStops(costs: readonly (readonly number[])[], stiffness: number): number[] {
  const cheapestBefore = (totals: readonly number[], stop: number): number =>
    leastBy(range(totals.length), (other) => totals[other] + stiffness * Math.abs(other - stop));
  const totals = [costs[0]];
  for (const own of costs.slice(1)) {
    const last = totals[totals.length - 1];
    totals.push(
      own.map((cost, stop) => {
        const other = cheapestBefore(last, stop);
        return cost + last[other] + stiffness * Math.abs(other - stop);
      }),
    );
  }
  const end = totals[totals.length - 1];
  const stops = [leastBy(range(end.length), (stop) => end[stop])];
  for (let ray = costs.length - 2; ray >= 0; ray--) stops.unshift(cheapestBefore(totals[ray], stops[0]));
  return stops;
}
