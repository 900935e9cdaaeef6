import { CircleCheck, CircleDashed } from 'lucide-react';
import type { ReactNode } from 'react';
import { withLooksBetween } from '../../../arrange/keepWhole';
import { holdNearestLook } from '../../../atlas/edits/cells';
import { mirrorLooks } from '../../../atlas/edits/rows';
import { LOOK_CELLS, NEUTRAL_CELL } from '../../../atlas/grid';
import type { Edit } from '../../../atlas/project';
import { msg, t, type PlainKey } from '../../../messages';
import { isDrawnAt, openCellsOf } from '../../../motion/puppet/openCells';
import { makeUpWith } from '../../model/verbs/makeUpWith';
import { steadyFrames } from '../../model/verbs/steadyFrames';
import { editor } from '../../page/editor';
import { useProject } from '../../page/hooks';
import { openPicker } from '../../page/pickers';
import { Button } from '../../ui/Button';

const CARDINALS = [0, 4, 8, 12].map((step) => LOOK_CELLS[step]);

/** The way from a v1 pet to a whole v2 one. Each step is ticked once it holds. */
export function LookSteps({ neutral }: { readonly neutral: ReactNode }): ReactNode {
  const project = useProject();
  const { cells } = project;
  const canMake = openCellsOf(project, 'looks').length > 0;
  const gaps = LOOK_CELLS.filter((cell) => !cells[cell]);
  const has = (some: readonly number[]): boolean => some.some((cell) => cells[cell]);
  const step = (isDone: boolean, title: PlainKey, body: ReactNode): ReactNode => (
    <li data-tone={isDone ? 'accent' : 'note'}>
      {isDone ? (
        <CircleCheck size={16} role="img" aria-label={t('looks.done')} />
      ) : (
        <CircleDashed size={16} aria-hidden />
      )}
      <div>
        <strong>{t(title)}</strong>
        <div className="button-row">{body}</div>
      </div>
    </li>
  );
  const act = (label: PlainKey, isEnabled: boolean, edit: Edit): ReactNode => (
    <Button look="small" isDisabled={!isEnabled} onPress={() => editor.commit(msg(label), edit)}>
      {t(label)}
    </Button>
  );
  return (
    <ol className="look-steps">
      {step(
        !!cells[NEUTRAL_CELL],
        'looks.step.neutral',
        <>
          {neutral}
          <span className="field-hint">{t('looks.neutralHint')}</span>
        </>,
      )}
      {step(
        CARDINALS.slice(0, 3).every((cell) => cells[cell]),
        'looks.step.bring',
        <>
          <Button look="small" onPress={() => openPicker('files')}>
            {t('looks.import')}
          </Button>
          <Button
            look="small"
            isDisabled={!canMake}
            onPress={() =>
              void makeUpWith(editor, (current, tools) =>
                withLooksBetween({ project: current, notes: [] }, tools),
              )
            }
          >
            {t(LOOK_CELLS.some((cell) => isDrawnAt(project, cell)) ? 'looks.makeRest' : 'looks.makeAll')}
          </Button>
          <Button look="small" isDisabled={!canMake} onPress={() => editor.view.openDialog('animate')}>
            {t('animate.adjust')}
          </Button>
          <Button look="small" onPress={() => editor.dispatch('kit.getLooks')}>
            {t('kit.getLooks')}
          </Button>
        </>,
      )}
      {step(
        CARDINALS.every((cell) => cells[cell]),
        'looks.step.mirror',
        <>
          {act('looks.mirrorRight', has(LOOK_CELLS.slice(1, 8)), mirrorLooks('right'))}
          {act('looks.mirrorLeft', has(LOOK_CELLS.slice(9)), mirrorLooks('left'))}
        </>,
      )}
      {step(
        gaps.length === 0,
        'looks.step.fill',
        <>
          {act('fix.nearestLook', gaps.length > 0 && has(LOOK_CELLS), holdNearestLook(gaps))}
          <Button
            look="small"
            isDisabled={!has(LOOK_CELLS)}
            onPress={() => editor.perform(() => steadyFrames(editor, LOOK_CELLS))}
          >
            {t('command.steady')}
          </Button>
        </>,
      )}
    </ol>
  );
}
