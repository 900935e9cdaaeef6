import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { setSchedule } from '../../../atlas/outfits/schedule';
import { OWN_LOOK } from '../../../atlas/outfits/wear';
import type { ScheduleRule } from '../../../atlas/project';
import { MOST } from '../../../hosts/wardrobe/limits';
import { msg, t } from '../../../messages';
import { editor } from '../../page/editor';
import { useProject } from '../../page/hooks';
import { UndoAndDone } from '../../parts/UndoAndDone';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { RuleFields, USUAL } from './RuleFields';
import { WeekChart } from './WeekChart';

/** Each new rule starts as one that those before it leave room for. */
const FIRST_CONDITIONS = [{ time: USUAL.time }, { days: ['sat', 'sun'] }, { dates: USUAL.dates }];

const change = (schedule: readonly ScheduleRule[]): void =>
  editor.commit(msg('schedule.title'), setSchedule(schedule));

export default function ScheduleDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const project = useProject();
  const { schedule = [], outfits = [] } = project;
  const unscheduled =
    outfits.find(({ key }) => !schedule.some(({ outfit }) => outfit === key)) ?? outfits.at(0);
  const add = (): void =>
    change([
      ...schedule,
      {
        outfit: unscheduled?.key ?? OWN_LOOK,
        when: FIRST_CONDITIONS[schedule.length % FIRST_CONDITIONS.length],
      },
    ]);
  return (
    <Dialog
      title={t('schedule.title')}
      width="wide"
      onClose={onClose}
      actions={<UndoAndDone onClose={onClose} hasNoArt />}
    >
      <div className="form">
        <p className="muted">{t('schedule.lead')}</p>
        <WeekChart project={project} />
        <ol className="schedule-rules">
          {schedule.map((rule, at) => (
            <RuleFields
              key={at}
              rule={rule}
              number={at + 1}
              onChange={(next) => change(schedule.with(at, next))}
              onRaise={
                at > 0 ? () => change(schedule.toSpliced(at - 1, 2, rule, schedule[at - 1])) : undefined
              }
              onRemove={() => change(schedule.toSpliced(at, 1))}
            />
          ))}
        </ol>
        <Button icon={Plus} isDisabled={schedule.length >= MOST.rules} onPress={add}>
          {schedule.length < MOST.rules ? t('schedule.add') : t('schedule.full', { most: MOST.rules })}
        </Button>
      </div>
    </Dialog>
  );
}
