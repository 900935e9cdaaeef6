import { uniq } from 'es-toolkit';
import { Pause, Play } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { extraRowsOf, rowName } from '../../../atlas/rows';
import {
  ACTIVITIES,
  COMMON_EVENTS,
  extraEvent,
  rowOfExtraEvent,
  stateOfEventIn,
  type HostEvent,
} from '../../../hosts/player';
import { codexMod } from '../../../hosts/targets/codexMod';
import { HOSTS } from '../../../hosts/targets/hosts';
import { say, t } from '../../../messages';
import { editor } from '../../page/editor';
import { usePetRows } from '../../page/hooks';
import { ChosenBackdropSwitch } from '../../parts/BackdropSwitch';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Segmented } from '../../ui/Segmented';
import { Behaviour } from './Behaviour';
import { HostCard } from './HostCard';
import './stage.css';

const WORKDAY: readonly HostEvent[] = [
  'greeting',
  'listening',
  'thinking',
  'editing',
  'testing',
  'error',
  'working',
  'asking',
  'success',
  'speaking',
  'idle',
];
const WORKDAY_STEP_MS = 4000;

export default function StageDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const [host, setHost] = useState(() => (editor.view.state.dialog === 'behaviour' ? codexMod.id : 'all'));

  const [history, setHistory] = useState<readonly { event: HostEvent }[]>([]);
  const [isWorkday, setIsWorkday] = useState(false);
  const fire = (event: HostEvent): void => setHistory((before) => [...before, { event }]);
  useEffect(() => {
    const timers = isWorkday
      ? WORKDAY.map((event, at) =>
          setTimeout(() => {
            fire(event);
            setIsWorkday(at < WORKDAY.length - 1);
          }, at * WORKDAY_STEP_MS),
        )
      : [];
    return () => timers.forEach(clearTimeout);
  }, [isWorkday]);

  const shown = HOSTS.filter(({ id }) => host === 'all' || id === host);
  const pet = usePetRows();
  const events = uniq([
    ...COMMON_EVENTS,
    ...(shown.length === 1 ? ACTIVITIES : []),
    ...extraRowsOf(pet).map(extraEvent),
  ]).filter((event) => shown.some(({ player }) => stateOfEventIn(player, event, pet)));
  const labelOf = (event: HostEvent): string => {
    const [common, row] = [COMMON_EVENTS.find((each) => each === event), rowOfExtraEvent(event)];
    return common ? t(`event.${common}`) : row === undefined ? event : say(rowName(pet, row));
  };
  return (
    <Dialog title={t('command.stage')} width="full" onClose={onClose}>
      <div className="button-row">
        <Segmented
          label={t('stage.host')}
          value={host}
          onChange={setHost}
          options={[
            { value: 'all', label: t('stage.all') },
            ...HOSTS.map(({ id, name }) => ({ value: id, label: say(name) })),
          ]}
        />
        <span className="spacer" />
        <ChosenBackdropSwitch />
      </div>
      <div className="button-row" role="group" aria-label={t('stage.events')}>
        {events.map((event) => (
          <Button
            key={event}
            look="small"
            aria-pressed={event === (history.at(-1)?.event ?? 'idle')}
            onPress={() => {
              setIsWorkday(false);
              fire(event);
            }}
          >
            {labelOf(event)}
          </Button>
        ))}
        <span className="spacer" />
        <Button
          look="small"
          icon={isWorkday ? Pause : Play}
          aria-pressed={isWorkday}
          onPress={() => setIsWorkday(!isWorkday)}
        >
          {t('stage.workday')}
        </Button>
      </div>
      <div className="host-cards">
        {shown.map((target) => (
          <HostCard key={target.id} target={target} history={history}>
            {target === codexMod && host !== codexMod.id && (
              <Button look="small" onPress={() => setHost(codexMod.id)}>
                {t('behaviour.edit')}
              </Button>
            )}
          </HostCard>
        ))}
        {host === codexMod.id && <Behaviour />}
      </div>
    </Dialog>
  );
}
