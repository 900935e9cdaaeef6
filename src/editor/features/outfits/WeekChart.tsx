import { range } from 'es-toolkit';
import { Fragment, useState, type CSSProperties, type ReactNode } from 'react';
import { stretchesOn, twoDigits } from '../../../atlas/outfits/schedule';
import { outfitName, OWN_LOOK } from '../../../atlas/outfits/wear';
import type { Project } from '../../../atlas/project';
import { languageTag, say, t } from '../../../messages';

const clockAt = (minutes: number): string =>
  [Math.floor(minutes / 60), minutes % 60].map(twoDigits).join(':');

/** The golden angle keeps any number of outfits apart in hue. */
const styleOf = (outfit: number, minutes: number): CSSProperties =>
  ({
    flexGrow: minutes,
    '--hue': 137.5 * outfit,
    '--chroma': outfit === OWN_LOOK ? 0 : 0.09,
  }) as CSSProperties;

/** What is worn when, for seven days from any date. */
export function WeekChart({ project }: { readonly project: Project }): ReactNode {
  const [start, setStart] = useState(() => new Date());
  const dayAt = (offset: number): Date =>
    new Date(start.getFullYear(), start.getMonth(), start.getDate() + offset);
  return (
    <section className="week-chart" aria-label={t('schedule.week')}>
      <input
        className="input"
        type="date"
        aria-label={t('schedule.week')}
        defaultValue={[start.getFullYear(), start.getMonth() + 1, start.getDate()].map(twoDigits).join('-')}
        onChange={({ target: { value } }) => value && setStart(new Date(`${value}T12:00`))}
      />
      <div className="hours" aria-hidden>
        {range(0, 24, 3).map((hour) => (
          <span key={hour}>{clockAt(60 * hour)}</span>
        ))}
      </div>
      {range(7)
        .map(dayAt)
        .map((day) => (
          <Fragment key={day.getDay()}>
            <span>
              {day.toLocaleDateString(languageTag(), { weekday: 'short', month: 'short', day: 'numeric' })}
            </span>
            <ul>
              {stretchesOn(project, day).map(({ outfit, from, to }) => (
                <li
                  key={from}
                  style={styleOf(outfit, to - from)}
                  title={`${clockAt(from)}–${clockAt(to)} ${say(outfitName(project, outfit))}`}
                >
                  <span>{say(outfitName(project, outfit))}</span>
                </li>
              ))}
            </ul>
          </Fragment>
        ))}
    </section>
  );
}
