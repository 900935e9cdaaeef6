import { range } from 'es-toolkit';
import { ArrowUp, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { DAYS, twoDigits } from '../../../atlas/outfits/schedule';
import type { ScheduleRule } from '../../../atlas/project';
import { withField } from '../../../helpers/withField';
import { isCondition } from '../../../hosts/wardrobe/faults';
import { languageTag, t } from '../../../messages';
import { OutfitSelect } from '../../parts/OutfitSelect';
import { Button, IconButton } from '../../ui/Button';
import { Checkbox } from '../../ui/Checkbox';
import { Select } from '../../ui/Select';

type When = ScheduleRule['when'];

/** What each condition starts as. */
export const USUAL = { time: { from: '20:00', to: '07:00' }, dates: { from: '12-01', to: '12-31' } };
const ENDS = ['from', 'to'] as const;
/** It had a 29 February, and its 2 January was a Sunday. */
const LEAP_YEAR = 2000;

const spelled = (month: number, day: number, part: Intl.DateTimeFormatOptions): string =>
  new Date(LEAP_YEAR, month, day).toLocaleDateString(languageTag(), part);

interface Props {
  readonly rule: ScheduleRule;
  readonly number: number;
  readonly onChange: (rule: ScheduleRule) => void;
  readonly onRaise?: () => void;
  readonly onRemove: () => void;
}

export function RuleFields({ rule, number, onChange, onRaise, onRemove }: Props): ReactNode {
  const { time, days = [], dates } = rule.when;
  const set = <Key extends keyof When>(key: Key, value: When[Key]): void =>
    onChange({ ...rule, when: withField(rule.when, key, value) });
  return (
    <li aria-label={t('schedule.rule', { number })}>
      <div className="button-row">
        <OutfitSelect
          isLabelHidden
          value={rule.outfit}
          onChange={(outfit) => onChange({ ...rule, outfit })}
        />
        <div className="button-row days" role="group" aria-label={t('schedule.days')}>
          {DAYS.map((day, at) => (
            <Button
              key={day}
              look="small"
              aria-pressed={days.includes(day)}
              onPress={() =>
                set(
                  'days',
                  DAYS.filter((each) => days.includes(each) !== (each === day)),
                )
              }
            >
              {spelled(0, 2 + at, { weekday: 'short' })}
            </Button>
          ))}
        </div>
        <span className="spacer" />
        <Checkbox
          label={t('schedule.enabled')}
          isOn={rule.enabled ?? true}
          onChange={(enabled) => onChange({ ...rule, enabled })}
        />
        <IconButton icon={ArrowUp} label={t('schedule.raise')} isDisabled={!onRaise} onPress={onRaise} />
        <IconButton icon={Trash2} label={t('schedule.remove')} onPress={onRemove} />
      </div>
      <div className="button-row">
        <Checkbox
          label={t('schedule.hours')}
          isOn={!!time}
          onChange={(isOn) => set('time', isOn ? USUAL.time : undefined)}
        />
        {time &&
          ENDS.map((end) => (
            <input
              key={end}
              className="input"
              type="time"
              aria-label={t(`schedule.time.${end}`)}
              value={time[end]}
              onChange={({ target: { value } }) => value && set('time', { ...time, [end]: value })}
            />
          ))}
        <Checkbox
          label={t('schedule.dates')}
          isOn={!!dates}
          onChange={(isOn) => set('dates', isOn ? USUAL.dates : undefined)}
        />
        {dates &&
          ENDS.map((end) => (
            <DateFields
              key={end}
              end={end}
              date={dates[end]}
              onChange={(date) => set('dates', { ...dates, [end]: date })}
            />
          ))}
      </div>
      {!isCondition(rule.when) && (
        <p className="field-error">{t(time ? 'schedule.sameTime' : 'schedule.noCondition')}</p>
      )}
    </li>
  );
}

function DateFields({
  end,
  date,
  onChange,
}: {
  readonly end: (typeof ENDS)[number];
  readonly date: string;
  readonly onChange: (date: string) => void;
}): ReactNode {
  const [month, day] = date.split('-').map(Number);
  const daysIn = (which: number): number => new Date(LEAP_YEAR, which, 0).getDate();
  const set = (nextMonth: number, nextDay: number): void =>
    onChange([nextMonth, Math.min(nextDay, daysIn(nextMonth))].map(twoDigits).join('-'));
  return (
    <span className="date-fields">
      {end === 'to' && '–'}
      <Select
        label={t(`schedule.month.${end}`)}
        isLabelHidden
        value={month}
        options={range(1, 13).map((value) => ({ value, label: spelled(value - 1, 1, { month: 'short' }) }))}
        onChange={(next) => set(next, day)}
      />
      <Select
        label={t(`schedule.day.${end}`)}
        isLabelHidden
        value={day}
        options={range(1, daysIn(month) + 1).map((value) => ({ value, label: String(value) }))}
        onChange={(next) => set(month, next)}
      />
    </span>
  );
}
