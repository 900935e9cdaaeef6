// When each outfit is worn, by the rules of OpenPets' docs/wardrobe.md at 15efac2.
import { uniq } from 'es-toolkit';
import type { Edit, Project, ScheduleRule } from '../project';
import { OWN_LOOK } from './wear';

/** In the order of `Date.getDay`. */
export const DAYS = ['sun', 'mon', 'tue', 'wed', 'thu', 'fri', 'sat'] as const;

export const twoDigits = (number: number): string => String(number).padStart(2, '0');

/** Each condition is judged by itself, on the local clock. A span that ends before it starts wraps round. */
function holdsAt({ time, days, dates }: ScheduleRule['when'], moment: Date): boolean {
  const clock = `${twoDigits(moment.getHours())}:${twoDigits(moment.getMinutes())}`;
  const date = `${twoDigits(moment.getMonth() + 1)}-${twoDigits(moment.getDate())}`;
  const verdicts = [
    time &&
      (time.from <= time.to ? clock >= time.from && clock < time.to : clock >= time.from || clock < time.to),
    days?.includes(DAYS[moment.getDay()]),
    dates &&
      (dates.from <= dates.to
        ? date >= dates.from && date <= dates.to
        : date >= dates.from || date <= dates.to),
  ];
  return verdicts.includes(true) && !verdicts.includes(false);
}

/** The first rule that holds has the say. */
export const outfitAt = ({ schedule = [] }: Pick<Project, 'schedule'>, moment: Date): number =>
  schedule.find(({ when, enabled = true }) => enabled && holdsAt(when, moment))?.outfit ?? OWN_LOOK;

export const setSchedule =
  (schedule: readonly ScheduleRule[]): Edit =>
  (project) => ({ ...project, schedule });

const MINUTES_IN_DAY = 24 * 60;
const minutesOf = (clock: string): number => 60 * Number(clock.slice(0, 2)) + Number(clock.slice(3));

/** What is worn through one day, in stretches of minutes from midnight. */
export function stretchesOn(
  pet: Pick<Project, 'schedule'>,
  day: Date,
): { outfit: number; from: number; to: number }[] {
  const turns = (pet.schedule ?? []).flatMap(({ when: { time } }) =>
    time ? [time.from, time.to].map(minutesOf) : [],
  );
  const starts = uniq([0, ...turns.filter(Number.isFinite)])
    .sort((a, b) => a - b)
    .map((from) => ({
      from,
      outfit: outfitAt(pet, new Date(day.getFullYear(), day.getMonth(), day.getDate(), 0, from)),
    }))
    .filter(({ outfit }, at, all) => outfit !== all[at - 1]?.outfit);
  return starts.map((start, at) => ({ ...start, to: starts.at(at + 1)?.from ?? MINUTES_IN_DAY }));
}
