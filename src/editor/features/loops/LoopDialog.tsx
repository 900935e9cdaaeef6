import { isEqual } from 'es-toolkit';
import { useCallback, useEffect, useMemo, useState, type ReactNode } from 'react';
import type { LaidOut } from '../../../arrange/layOut';
import {
  bestSpan,
  clipFramesIn,
  currentSpan,
  loopSettings,
  readClipAgain,
  refitLoop,
} from '../../../arrange/refitLoop';
import { actionOfRow } from '../../../atlas/actions';
import type { Loop, Project, SourceId, Take } from '../../../atlas/project';
import { rowName } from '../../../atlas/rows';
import { takeOf } from '../../../atlas/takes';
import type { Figure } from '../../../cutout/figure';
import { ALREADY_CLEAR } from '../../../cutout/keyer/recipe';
import type { ReadTake } from '../../../import/take';
import { msg, say, t } from '../../../messages';
import type { Span } from '../../../motion/loopFitter';
import { editor } from '../../page/editor';
import { useProject } from '../../page/hooks';
import { BackgroundForm } from '../../parts/BackgroundForm';
import { CellCanvas } from '../../parts/CellCanvas';
import { useLoopingCell } from '../../parts/usePlayback';
import { usePlayedFigure } from '../../parts/usePlayedFigure';
import { Button } from '../../ui/Button';
import { Checkbox } from '../../ui/Checkbox';
import { Dialog } from '../../ui/Dialog';
import { Slider } from '../../ui/Slider';
import { useComputed } from '../../ui/useComputed';
import './motion.css';

/** Those of the clip that was last read, which Apply may yet put in the pet. */
let latestMattes: readonly SourceId[] = [];
editor.housekeeping.hold(() => latestMattes);

export default function LoopDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const project = useProject();
  const [row] = useState(() => editor.view.state.row);
  const [first] = clipFramesIn(project, row);
  const take = first && takeOf(project, first.take);
  // If a drop replaces the row meanwhile, the fitter starts afresh on the new clip, or has nothing left to fit.
  useEffect(() => void (take || onClose()), [take, onClose]);
  return take && <LoopFitter key={take.id} row={row} take={take} onClose={onClose} />;
}

const fitted = (project: Project, clip: ReadTake, loop: Loop): Promise<LaidOut> =>
  refitLoop(project, clip, loop, editor.engine.context());

function LoopFitter({
  row,
  take,
  onClose,
}: {
  readonly row: number;
  readonly take: Take;
  readonly onClose: () => void;
}): ReactNode {
  const project = useProject();
  const [background, setBackground] = useState(() => loopSettings(project, row).background);
  const [chosen, setChosen] = useState<Span>();
  const [keepsSpeed, setKeepsSpeed] = useState(() => loopSettings(project, row).keepsSpeed);
  const action = actionOfRow(row);
  const clip = useComputed(
    useCallback(
      (signal: AbortSignal) =>
        readClipAgain(take, background, editor.engine.context({ signal }), (blobs) => (latestMattes = blobs)),
      [take, background],
    ),
  );
  const read = clip.value;
  const figures = read?.lines[0];
  const best = useMemo(() => read && bestSpan(read, row), [read, row]);
  const loop = useMemo(
    () =>
      read && {
        row,
        span: chosen && chosen[1] <= read.lines[0].length ? chosen : currentSpan(project, row, read),
        background,
        keepsSpeed,
      },
    [read, chosen, project, row, background, keepsSpeed],
  );
  const span = loop?.span;
  const result = useComputed(
    useCallback(async () => {
      if (!read || !loop) return undefined;
      const next = await fitted(project, read, loop);
      return { ...next, cells: await editor.compositor.renderSheet(next.project) };
    }, [project, read, loop]),
  );
  const source = useMemo(() => span && figures?.slice(...span), [figures, span]);
  const cell = useLoopingCell(row, undefined, result.value?.project);

  const apply = (): void => {
    if (read && loop)
      editor.perform(async () => {
        const done = await editor.commitWorkedOut(msg('command.loop'), (current) =>
          fitted(current, read, loop),
        );
        if (done?.notes.length)
          editor.notices.show({ kind: 'report', title: msg('command.loop'), lines: done.notes });
      });
    onClose();
  };
  const problem = clip.problem ?? result.problem;
  return (
    <Dialog
      title={`${t('command.loop')}: ${say(rowName(editor.project, row))}`}
      width="wide"
      onClose={onClose}
      hasUnapplied={
        !!loop &&
        !isEqual(loop, { ...loopSettings(project, row), span: read && currentSpan(project, row, read) })
      }
      actions={
        <Button look="primary" isDisabled={clip.isStale || result.isStale || !result.value} onPress={apply}>
          {t('cuts.apply')}
        </Button>
      }
    >
      <div className="loop-fitter">
        <div className="form">
          <div className="comparison">
            <figure className="tile">
              {source ? <SourcePlayer figures={source} /> : <CellCanvas cell={null} />}
              <figcaption>{t('loop.source')}</figcaption>
            </figure>
            <figure className="tile">
              <CellCanvas cell={result.value?.cells[cell]} data-backdrop="chosen" />
              <figcaption>{t('loop.result')}</figcaption>
            </figure>
          </div>
          {figures && span && (
            <>
              <Slider
                label={t('loop.in')}
                least={1}
                most={figures.length}
                value={span[0] + 1}
                onChange={(first) => setChosen([Math.min(first, span[1]) - 1, span[1]])}
              />
              <Slider
                label={t('loop.out')}
                least={1}
                most={figures.length}
                value={span[1]}
                onChange={(last) => setChosen([span[0], Math.max(last, span[0] + 1)])}
              />
              <Button look="small" isDisabled={isEqual(span, best)} onPress={() => setChosen(best)}>
                {t('loop.best')}
              </Button>
            </>
          )}
          {action && <Checkbox label={t('loop.keepSpeed')} isOn={keepsSpeed} onChange={setKeepsSpeed} />}
          {problem && (
            <p className="field-error" role="alert">
              {say(problem)}
            </p>
          )}
        </div>
        <div className="form">
          <h3 className="section-title">{t('background.title')}</h3>
          {figures && !(background ?? figures[0].art.background)?.key && (
            <p className="muted">
              {t(read?.pictures[0].doubt ? 'background.noKey' : 'background.alreadyClear')}
            </p>
          )}
          <BackgroundForm
            background={background ?? figures?.[0].art.background ?? ALREADY_CLEAR}
            onChange={setBackground}
          />
        </div>
      </div>
    </Dialog>
  );
}

function SourcePlayer({ figures }: { readonly figures: readonly Figure[] }): ReactNode {
  return <CellCanvas cell={usePlayedFigure(figures)} data-backdrop="chosen" />;
}
