import { range } from 'es-toolkit';
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { actionOfRow, rowName } from '../../../atlas/actions';
import { ROWS } from '../../../atlas/grid';
import { stepsOfRow } from '../../../atlas/timing';
import { followPointer } from '../../../browser/gaze';
import { Playback } from '../../../browser/playback';
import { say, t } from '../../../messages';
import { editor } from '../../page/editor';
import { useLayout, useRendered, useTracks, useView } from '../../page/hooks';
import { ChosenBackdropSwitch } from '../../parts/BackdropSwitch';
import { CellCanvas } from '../../parts/CellCanvas';
import { usePlayedCell, useShownCell } from '../../parts/usePlayback';
import { Select } from '../../ui/Select';
import { Soon } from '../../ui/Soon';
import './preview.css';

/** `children` are further buttons for its bar. */
export function Preview({ children }: { readonly children?: ReactNode }): ReactNode {
  const layout = useLayout();
  const row = useView((view) => view.row);
  return (
    <section className="preview" aria-label={t('preview.label')}>
      <div className="panel-bar">
        <Soon>
          <Select
            label={t('preview.action')}
            isLabelHidden
            value={row}
            onChange={editor.view.showRow}
            options={range(ROWS[layout]).map((value) => ({ value, label: say(rowName(value)) }))}
          />
          <span className="spacer" />
          <ChosenBackdropSwitch />
          {children}
        </Soon>
      </div>
      <PlayingPet row={row} />
    </section>
  );
}

function PlayingPet({ row }: { readonly row: number }): ReactNode {
  const tracks = useTracks();
  const isPlaying = useView((view) => view.isPlaying);
  const stage = useRef<HTMLDivElement>(null);
  const [look, setLook] = useState<number | null>(null);

  useEffect(() => {
    const playback = new Playback((_, position) => editor.view.playhead.set(position));
    if (isPlaying) playback.play(stepsOfRow(row, tracks), editor.view.playhead.state);
    return () => playback.stop();
  }, [row, tracks, isPlaying]);
  useEffect(() => {
    if (stage.current && !actionOfRow(row)) return followPointer(stage.current, stage.current, setLook);
  }, [row]);

  const shown = useShownCell();
  const isFixed = useView((view) => view.previewsFixedRows && view.isPlaying);
  const fixed = usePlayedCell(
    useMemo(() => stepsOfRow(row, {}), [row]),
    isFixed,
  );
  const cell = look ?? (isFixed ? fixed : shown);
  const rendered = useRendered(({ cells }) => cells[cell]);
  return (
    <div ref={stage} className="preview-stage" data-backdrop="chosen">
      <CellCanvas cell={rendered} role="img" aria-label={say(rowName(row))} data-cell={cell} />
      {isFixed && <small>{t('timeline.fixed')}</small>}
    </div>
  );
}
