import { difference, partition, xor } from 'es-toolkit';
import { useCallback, useState, type ReactNode } from 'react';
import { repeatRetouch } from '../../../arrange/repeatRetouch';
import { boardOf, cellsOn } from '../../../atlas/board';
import { changeFrames } from '../../../atlas/edits/placement';
import type { Frame } from '../../../atlas/project';
import { cellName, cycleOfCell } from '../../../atlas/rows';
import { msg, say, shortList, t } from '../../../messages';
import { editor } from '../../page/editor';
import { useProject } from '../../page/hooks';
import { CellCanvas } from '../../parts/CellCanvas';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { useComputed } from '../../ui/useComputed';

/** Every frame as the repeat would leave it, before any is changed. */
export default function RepeatDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const project = useProject();
  const [{ origin, among, title }] = useState(() => {
    const cell = editor.view.frames.at(-1) ?? 0;
    return {
      origin: cell,
      title: msg(editor.view.state.repeatsInRow ? 'repeat.inRow' : 'repeat.everywhere'),
      among: editor.view.state.repeatsInRow ? cycleOfCell(project, cell) : cellsOn(boardOf(project)),
    };
  });
  const { value, isStale, problem } = useComputed(
    useCallback(
      async (signal: AbortSignal) => {
        const repeated = await repeatRetouch(project, origin, among, editor.engine.context({ signal }));
        return { ...repeated, cells: await editor.compositor.renderSheet(repeated.project) };
      },
      [project, origin, among],
    ),
  );
  /** The cells whose tick the artist has changed. */
  const [toggled, setToggled] = useState<number[]>([]);
  const { reached = [], missed = [], doubtful = [] } = value ?? {};
  const [partly, untouched] = partition(missed, (cell) => value?.project.cells[cell] !== project.cells[cell]);
  const ticked = xor(difference(reached, doubtful), toggled);
  const apply = (): void => {
    if (value)
      editor.commit(
        title,
        changeFrames([origin, ...ticked], (_, cell) => value.project.cells[cell] as Frame),
      );
    onClose();
  };
  const actions = (
    <>
      <Button onPress={onClose}>{t('ui.cancel')}</Button>
      <Button look="primary" isDisabled={isStale || ticked.length === 0} onPress={apply}>
        {t('repeat.apply', { count: ticked.length })}
      </Button>
    </>
  );
  const frames = shortList(
    untouched.map((cell) => cellName(project, cell)),
    6,
  );
  return (
    <Dialog title={say(title)} width="full" onClose={onClose} actions={actions}>
      <p className="muted" role="status">
        {problem ? say(problem) : !value ? t('task.repeating') : t('repeat.lead')}{' '}
        {untouched.length > 0 && t('repeat.missed', { count: untouched.length, frames })}
      </p>
      {!value && !problem && <progress aria-label={t('task.repeating')} />}
      <ul className="contact-sheet">
        {[...reached, ...partly]
          .sort((a, b) => a - b)
          .map((cell) => (
            <li key={cell}>
              <label className="tile" data-doubtful={!reached.includes(cell) || doubtful.includes(cell)}>
                <CellCanvas cell={value?.cells[cell]} data-backdrop="chosen" />
                <input
                  type="checkbox"
                  checked={ticked.includes(cell)}
                  onChange={() => setToggled(xor(toggled, [cell]))}
                />
                <span>{say(cellName(project, cell))}</span>
              </label>
            </li>
          ))}
      </ul>
    </Dialog>
  );
}
