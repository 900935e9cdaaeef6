import {
  actionName,
  OPPOSITE_RUN,
  rowOfAction,
  SIDE_RUNS,
  standardCells,
  type SideRun,
} from '../../atlas/actions';
import { mirrorRun } from '../../atlas/edits/mirror';
import { keyOf, type Frame, type Project } from '../../atlas/project';
import { present, shareOf } from '../../helpers/lists';
import { msg } from '../../messages';
import { defineRule, type Report } from '../rule';

const drawingOf = ({ art: { source, page, crop } }: Frame): string => keyOf({ source, page, crop });

/** Whether the run mirrors frames that have since given up their row to other art, and are only kept. */
function isStale({ cells, tray, shelf }: Project, run: SideRun): boolean {
  const kept = present([...tray, ...shelf.flatMap(({ frames }) => frames)]);
  const [own, opposite] = [run, OPPOSITE_RUN[run]].map((each) =>
    present(standardCells(rowOfAction(each)).map((cell) => cells[cell])),
  );
  const isMirrorOf = (frame: Frame, others: readonly Frame[]): boolean =>
    others.some(
      (other) => drawingOf(other) === drawingOf(frame) && other.placement.flipped !== frame.placement.flipped,
    );
  const isOrphan = (frame: Frame): boolean => isMirrorOf(frame, kept) && !isMirrorOf(frame, opposite);
  return (
    opposite.length > 0 &&
    own.length > 0 &&
    shareOf(own, (frame) => frame.placement.flipped && isOrphan(frame)) > 0.5
  );
}

export const staleMirror = defineRule({
  id: 'stale-mirror',
  byHand: msg('byHand.redraw'),
  check: ({ project }) =>
    SIDE_RUNS.filter((run) => isStale(project, run)).map((run): Report => {
      const original = actionName(OPPOSITE_RUN[run]);
      return {
        severity: 'warning',
        message: msg('lint.staleMirror', { row: actionName(run), original }),
        cells: standardCells(rowOfAction(run)),
        fixes: [
          { label: msg('fix.mirrorRow', { row: original }), safe: false, edit: mirrorRun(OPPOSITE_RUN[run]) },
        ],
      };
    }),
});
