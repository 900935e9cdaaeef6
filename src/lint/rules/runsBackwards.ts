import { actionName, rowOfAction, SIDE_RUNS, standardCells } from '../../atlas/actions';
import { inOrder } from '../../atlas/project';
import { msg } from '../../messages';
import { goesBackwards, turnRun } from '../../motion/runFacing';
import { rowNamed } from '../rows';
import { defineRule } from '../rule';

export const runsBackwards = defineRule({
  id: 'runs-backwards',
  byHand: msg('byHand.redraw'),
  check: (subject) => {
    const { project, cells } = subject;
    const runs = SIDE_RUNS.filter((run) => rowNamed(subject, run) && goesBackwards(project, cells, run));
    if (runs.length === 0) return [];
    const turned = runs.filter((run) => run !== project.mirroredRun || runs.length === 1);
    return [
      {
        severity: 'warning',
        message: msg('lint.runsBackwards', {
          rows: runs.map((run) => actionName(run)),
          count: runs.length,
        }),
        cells: runs.flatMap((run) => standardCells(rowOfAction(run))),
        fixes: [{ label: msg('fix.turnRound'), safe: false, edit: inOrder(...turned.map(turnRun)) }],
      },
    ];
  },
});
