import { useCallback, useMemo, useState, type ReactNode } from 'react';
import { actionOfRow, rowName } from '../../atlas/actions';
import { COLUMNS } from '../../atlas/grid';
import type { Frame } from '../../atlas/project';
import type { Span } from '../../motion/loopFitter';
import { standingRow } from '../../motion/steady/makeSteady';
import { spanFor } from '../../arrange/fitClip';
import { clipBehind, refitLoop } from '../../arrange/refitLoop';
import { msg, say, t } from '../../messages';
import { ALREADY_CLEAR } from '../../cutout/keyer/recipe';
import { BackgroundForm } from '../cuts/BackgroundForm';
import { compositor, pool } from '../engine';
import { FigurePlayer } from '../importing/FigurePlayer';
import { useLoopingCell } from '../preview/usePlayback';
import { commit, currentProject } from '../state/document';
import { useView } from '../state/view';
import { Button } from '../ui/Button';
import { CellCanvas } from '../ui/CellCanvas';
import { Checkbox } from '../ui/Checkbox';
import { Dialog } from '../ui/Dialog';
import { Slider } from '../ui/Slider';
import { useComputed } from '../ui/useComputed';
import './motion.css';

export default function LoopDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const [project] = useState(currentProject);
  const [row] = useState(() => useView.getState().row);
  const { art } = project.cells[row * COLUMNS] as Frame;
  const [background, setBackground] = useState(art.background);
  const [chosen, setChosen] = useState<Span>();
  const [keepsSpeed, setKeepsSpeed] = useState(false);
  const action = actionOfRow(row);

  // Until the artist changes it, each frame's background is worked out again as it was at import.
  const clip = useComputed(
    useCallback(
      () =>
        clipBehind(project, art, background === art.background ? undefined : background, {
          jobs: pool.jobs(),
          compositor,
        }),
      [project, art, background],
    ),
  );
  const figures = clip.value?.length ? clip.value : undefined;
  const span = useMemo(
    () =>
      figures &&
      (chosen && chosen[1] <= figures.length ? chosen : spanFor(figures, action ? { row } : 'looks')),
    [figures, chosen, action, row],
  );
  const result = useComputed(
    useCallback(async () => {
      if (!figures || !span) return undefined;
      const fitted = refitLoop(
        { row, figures, span, keepsSpeed },
        standingRow(await compositor.renderSheet(project)),
      )(project);
      return { project: fitted, cells: await compositor.renderSheet(fitted) };
    }, [project, row, figures, span, keepsSpeed]),
  );
  const source = useMemo(() => span && figures?.slice(...span), [figures, span]);
  const cell = useLoopingCell(row, (result.value?.project ?? project).tracks);

  const apply = (): void => {
    commit(msg('command.loop'), (current) => result.value?.project ?? current);
    onClose();
  };
  const problem = clip.problem ?? result.problem;
  return (
    <Dialog
      title={`${t('command.loop')}: ${say(rowName(row))}`}
      width="wide"
      onClose={onClose}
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
              {source ? <FigurePlayer figures={source} /> : <CellCanvas cell={null} />}
              <figcaption>{t('loop.source')}</figcaption>
            </figure>
            <figure className="tile">
              <CellCanvas cell={result.value?.cells[cell]} data-backdrop="checker" />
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
              <Button look="small" isDisabled={!chosen} onPress={() => setChosen(undefined)}>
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
          <BackgroundForm background={background ?? ALREADY_CLEAR} onChange={setBackground} />
        </div>
      </div>
    </Dialog>
  );
}
