import { clamp } from 'es-toolkit';
import { Compass, Pause, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { Toolbar } from 'react-aria-components';
import { actionOfRow, rowName, type Action } from '../../atlas/actions';
import { setFps } from '../../atlas/edits/tracks';
import { COLUMNS } from '../../atlas/grid';
import { cycleMs, DEFAULT_FPS, defaultTrack, MOST_FPS, stepsOf, stepsOfRow } from '../../atlas/timing';
import { msg, say, t } from '../../messages';
import { CommandButton } from '../commands/CommandButton';
import { pauseAt, playCommands } from '../commands/playCommands';
import { openLookDial, rowCommands } from '../commands/rowCommands';
import { trackCommands } from '../commands/trackCommands';
import { commit, currentProject, endMerge, useProject } from '../state/document';
import { usePlayhead, useView } from '../state/view';
import { Button } from '../ui/Button';
import { NumberField } from '../ui/NumberField';
import { StepList } from './StepList';
import './timeline.css';

const LEAST_FPS = 0.1;
/** The slider covers the useful speeds; the field takes any valid one. */
const SLIDER = { min: 1, max: 24, step: 1 };

export function Timeline(): ReactNode {
  const row = useView((view) => view.row);
  const isPlaying = useView((view) => view.isPlaying);
  const action = actionOfRow(row);
  const isMadeUp = useProject().cells[row * COLUMNS + 1]?.madeUp ?? !currentProject().cells[row * COLUMNS];
  const playCommand = { ...playCommands.toggle, icon: isPlaying ? Pause : Play };
  return (
    <section className="timeline" aria-label={t('timeline.label')} data-keys="timeline">
      <div className="panel-bar">
        <CommandButton command={playCommand} />
        <h2>{say(action ? rowName(row) : msg('row.looks'))}</h2>
        <Scrubber row={row} />
        <CommandButton command={isMadeUp ? rowCommands.animate : rowCommands.loop} />
        <span className="spacer" />
        {!action && (
          <Button look="small" icon={Compass} onPress={openLookDial}>
            {t('command.looks')}
          </Button>
        )}
        {action && <Speed action={action} />}
        {action && (
          <Toolbar aria-label={t('timeline.tools')}>
            <span className="divider" />
            {Object.values(trackCommands).map((command) => (
              <CommandButton key={command.label} command={command} />
            ))}
          </Toolbar>
        )}
      </div>
      <StepList row={row} />
      <p className="timeline-note">{action ? <TimingNote action={action} /> : t('timeline.looks')}</p>
    </section>
  );
}

function Scrubber({ row }: { readonly row: number }): ReactNode {
  const count = stepsOfRow(row, useProject().tracks).length;
  const position = usePlayhead() % count;
  return (
    <input
      type="range"
      className="scrubber"
      aria-label={t('timeline.scrub')}
      min={1}
      max={count}
      value={position + 1}
      onChange={({ target }) => pauseAt(target.valueAsNumber - 1)}
    />
  );
}

function Speed({ action }: { readonly action: Action }): ReactNode {
  const track = useProject().tracks[action] ?? defaultTrack(action);
  const fps = track.fps ?? DEFAULT_FPS;
  const change = (next: number, mergeKey?: string): void =>
    commit(msg('edit.fps'), setFps(action, clamp(next, LEAST_FPS, MOST_FPS)), mergeKey);
  return (
    <div className="timeline-speed">
      <input
        type="range"
        aria-label={t('timeline.speed')}
        {...SLIDER}
        value={fps}
        onChange={({ target }) => change(target.valueAsNumber, `fps.${action}`)}
        onPointerUp={endMerge}
        onBlur={endMerge}
      />
      <NumberField label={t('timeline.fps')} decimals={2} value={fps} onChange={change} />
    </div>
  );
}

function TimingNote({ action }: { readonly action: Action }): ReactNode {
  const { tracks, layout } = useProject();
  const track = tracks[action];
  const seconds = (cycleMs(stepsOf(action, track)) / 1000).toFixed(2);
  const timing = t(track ? 'timeline.edited' : 'timeline.default', { seconds });
  return action === 'idle' && layout === 2 ? `${timing} ${t('timeline.neutralInstead')}` : timing;
}
