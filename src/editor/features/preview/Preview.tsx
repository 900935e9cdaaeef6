import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { isLookRow } from '../../../atlas/actions';
import { BLANK_PROJECT } from '../../../atlas/project';
import { rowName } from '../../../atlas/rows';
import { stepsOfRow } from '../../../atlas/timing';
import { followPointer } from '../../../browser/gaze';
import { Playback } from '../../../browser/playback';
import { say, t } from '../../../messages';
import { editor } from '../../page/editor';
import { usePetRows, useRendered, useView } from '../../page/hooks';
import { ChosenBackdropSwitch } from '../../parts/BackdropSwitch';
import { CellCanvas } from '../../parts/CellCanvas';
import { rowOptions } from '../../parts/RowSelect';
import { usePlayedCell, useShownCell } from '../../parts/usePlayback';
import { Select } from '../../ui/Select';
import { Soon } from '../../ui/Soon';
import './preview.css';

/** `children` are further buttons for its bar. */
export function Preview({ children }: { readonly children?: ReactNode }): ReactNode {
  const pet = usePetRows();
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
            options={rowOptions(pet)}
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
  const pet = usePetRows();
  const isPlaying = useView((view) => view.isPlaying);
  const stage = useRef<HTMLDivElement>(null);
  const [look, setLook] = useState<number | null>(null);

  useEffect(() => {
    const playback = new Playback((_, position) => editor.view.playhead.set(position));
    if (isPlaying) playback.play(stepsOfRow(pet, row), editor.view.playhead.state);
    return () => playback.stop();
  }, [pet, row, isPlaying]);
  useEffect(() => {
    if (stage.current && isLookRow(row)) return followPointer(stage.current, stage.current, setLook);
  }, [row]);

  const shown = useShownCell();
  const isFixed = useView((view) => view.previewsFixedRows && view.isPlaying);
  const fixed = usePlayedCell(
    useMemo(() => stepsOfRow(BLANK_PROJECT, row), [row]),
    isFixed,
  );
  const cell = look ?? (isFixed ? fixed : shown);
  const rendered = useRendered(({ cells }) => cells[cell]);
  return (
    <div ref={stage} className="preview-stage" data-backdrop="chosen">
      <CellCanvas cell={rendered} role="img" aria-label={say(rowName(pet, row))} data-cell={cell} />
      {isFixed && <small>{t('timeline.fixed')}</small>}
    </div>
  );
}
