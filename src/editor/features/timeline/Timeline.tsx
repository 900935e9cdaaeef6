import { clamp } from 'es-toolkit';
import { Pause, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { Toolbar } from 'react-aria-components';
import { clipFramesIn } from '../../../arrange/refitLoop';
import { isLookRow } from '../../../atlas/actions';
import { setFps } from '../../../atlas/edits/tracks';
import { playedRowName } from '../../../atlas/rows';
import { DEFAULT_FPS, LEAST_FPS, MOST_FPS, trackToEdit } from '../../../atlas/timing';
import { msg, say, t } from '../../../messages';
import { foldCommands } from '../../canvas/viewCommands';
import { editor } from '../../page/editor';
import { useIsFolded, usePetRows, useProjectPart, useView } from '../../page/hooks';
import { CommandButton } from '../../parts/CommandButton';
import { MoreMenu } from '../../parts/CommandMenu';
import { NumberField } from '../../ui/NumberField';
import { Lanes } from './Lanes';
import { playCommands } from './playCommands';
import './timeline.css';
import { trackCommands } from './trackCommands';

/** The slider covers the useful speeds; the field takes any valid one. */
const SLIDER = { min: 1, max: 24, step: 1 };

export function Timeline(): ReactNode {
  const row = useView((view) => view.row);
  const isPlaying = useView((view) => view.isPlaying);
  const isFolded = useIsFolded('timeline');
  const [pet, isTimed] = [usePetRows(), !isLookRow(row)];
  const isClip = useProjectPart((project) => clipFramesIn(project, row).length > 0);
  const { earlier, later, shorter, longer, remove, reverse, ...others } = trackCommands;
  return (
    <section className="timeline" aria-label={t('timeline.label')} data-keys="timeline" data-menu="timeline">
      <div className="panel-bar">
        <CommandButton command={{ ...playCommands.toggle, icon: isPlaying ? Pause : Play }} />
        <h2>{say(playedRowName(pet, row))}</h2>
        {isClip && <CommandButton command="command.loop" isWorded />}
        <span className="spacer" />
        {isTimed ? <Speed row={row} /> : <CommandButton command="command.looks" isWorded />}
        <span className="divider" />
        {isTimed && !isFolded && (
          <Toolbar aria-label={t('timeline.tools')}>
            {[earlier, later, shorter, longer, reverse, remove].map((command) => (
              <CommandButton key={command.label} command={command} />
            ))}
            <MoreMenu sections={[Object.values(others)]} />
          </Toolbar>
        )}
        <CommandButton command={foldCommands.timeline} />
      </div>
      {!isFolded && <Lanes row={row} />}
    </section>
  );
}

function Speed({ row }: { readonly row: number }): ReactNode {
  const track = trackToEdit(usePetRows(), row);
  const fps = track.fps ?? DEFAULT_FPS;
  const change = (next: number, mergeKey?: string): void =>
    editor.commit(msg('edit.fps'), setFps(row, clamp(next, LEAST_FPS, MOST_FPS)), mergeKey);
  return (
    <div className="timeline-speed">
      <input
        type="range"
        aria-label={t('timeline.speed')}
        {...SLIDER}
        value={fps}
        onChange={({ target }) => change(target.valueAsNumber, `fps.${row}`)}
        onPointerUp={editor.session.endMerge}
        onBlur={editor.session.endMerge}
      />
      <NumberField label={t('timeline.fps')} decimals={2} value={fps} onChange={change} />
    </div>
  );
}
