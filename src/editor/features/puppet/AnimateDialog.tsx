import { useCallback, useMemo, useState, type ReactNode } from 'react';
import { animate, usualMoves, type MadeUp, type Moves } from '../../../arrange/animate';
import { notesOnMadeUp } from '../../../arrange/keepWhole';
import type { Rig } from '../../../atlas/pose/poseSchema';
import type { Project } from '../../../atlas/project';
import type { RenderedCells } from '../../../atlas/renderedCell';
import { msg, say, t } from '../../../messages';
import { isMadeUp, openCellsOf, PERFORMED, type Animated } from '../../../motion/puppet/openCells';
import type { PartKind } from '../../../motion/puppet/rig/editRig';
import { makeUpWith } from '../../model/verbs/makeUpWith';
import { editor } from '../../page/editor';
import { useProject } from '../../page/hooks';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { useComputed, type Computed } from '../../ui/useComputed';
import { BodyOptions } from './BodyOptions';
import { MotionTile } from './MotionTile';
import './puppet.css';
import { RigEditor } from './RigEditor';
import { RigLayers } from './RigLayers';
import { useRigEdits } from './useRigEdits';

/** The action that best shows a part at work. */
const SHOWS: Record<PartKind, Animated> = {
  head: 'review',
  eye: 'failed',
  mouth: 'waving',
  arm: 'waving',
  leg: 'running-right',
  ear: 'failed',
  tail: 'failed',
  antenna: 'failed',
  wing: 'jumping',
  hair: 'running-right',
  skirt: 'running-right',
};

const PROPS = ['wear.waitingProp', 'wear.workingProp'] as const;

/** Keeps up with the moves and the rig. The last result stays meanwhile, so the pet never stops playing. */
function useAnimation(
  project: Project,
  moves: Moves,
  rig: Rig | undefined,
): Computed<MadeUp & { cells: RenderedCells }> {
  return useComputed(
    useCallback(
      async (signal: AbortSignal) => {
        const made = await animate(project, moves, editor.engine.context({ signal }), rig);
        return { ...made, cells: await editor.compositor.renderSheet(made.project) };
      },
      [project, moves, rig],
    ),
  );
}

export default function AnimateDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const project = useProject();
  const open = PERFORMED.filter((name) => openCellsOf(project, name).length > 0);
  // Looks make it a v2 pet, which Codex CLI refuses, so they are only offered. So is a sleep, which few hosts play.
  const edits = useRigEdits(
    usualMoves(
      project,
      open.filter((name) =>
        name === 'looks' ? project.layout === 2 : name !== 'sleep' || isMadeUp(project, name),
      ),
    ),
  );
  const { moves } = edits;
  const [watched, setWatched] = useState(open.includes('waving') ? 'waving' : open[0]);

  // The action being watched follows a pin as it is dragged. The others catch up when it is let go.
  const move = moves[watched];
  const quick = useAnimation(
    project,
    useMemo(() => ({ [watched]: move }), [watched, move]),
    edits.shown,
  );
  const whole = useAnimation(project, moves, edits.settled);
  const drawing = quick.value?.drawing ?? whole.value?.drawing;
  const rig = edits.shown ?? drawing?.rig;
  const problem = quick.problem ?? whole.problem;

  const apply = (): void => {
    void makeUpWith(
      editor,
      async (current, tools) => {
        const made = await animate(current, moves, tools, edits.settled);
        return { ...made, notes: notesOnMadeUp(made) };
      },
      () =>
        PROPS.filter(editor.isAvailable).map((label) => ({
          label: msg(label),
          run: () => editor.dispatch(label),
        })),
    );
    onClose();
  };
  const watch = (name: Animated): void => void (open.includes(name) && setWatched(name));

  return (
    <Dialog
      title={t('command.animate')}
      width={open.length > 0 ? 'full' : 'normal'}
      hasUnapplied={edits.isChanged}
      onClose={onClose}
      actions={
        <>
          <p className="muted puppet-status" role="status">
            {problem
              ? say(problem)
              : open.length > 0 && t(whole.isStale ? 'animate.working' : 'animate.lead')}
          </p>
          <Button look="primary" isDisabled={open.length === 0} onPress={apply}>
            {t('cuts.apply')}
          </Button>
        </>
      }
    >
      {open.length === 0 ? (
        <p className="muted">{t('animate.nothing')}</p>
      ) : (
        <div className="puppet">
          {drawing ? (
            <RigEditor drawing={drawing} edits={edits} onPick={(kind) => watch(SHOWS[kind])} />
          ) : (
            <div className="rig-editor" />
          )}
          <div className="puppet-side">
            <ul className="motions" aria-busy={whole.isStale}>
              {open.map((name) => {
                const isQuick =
                  name === watched &&
                  (whole.isStale || edits.shown !== edits.settled) &&
                  !!quick.value?.played[name];
                const result = isQuick ? quick.value : whole.value;
                return (
                  <MotionTile
                    key={name}
                    name={name}
                    cells={result?.cells}
                    move={moves[name] ?? { strength: 0 }}
                    played={result?.played[name]}
                    isMade={isMadeUp(project, name)}
                    onChange={(next) => {
                      setWatched(name);
                      edits.setMove(name, next);
                    }}
                  />
                );
              })}
            </ul>
            {rig && <BodyOptions rig={rig} onChange={edits.settle} />}
            {drawing && rig && <RigLayers drawing={{ ...drawing, rig }} edits={edits} />}
          </div>
        </div>
      )}
    </Dialog>
  );
}
