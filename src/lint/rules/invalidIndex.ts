import { uniq } from 'es-toolkit';
import { actionName, rowOfAction, standardCells } from '../../atlas/actions';
import { setSteps } from '../../atlas/edits/tracks';
import { cellCount, isCellOf } from '../../atlas/grid';
import { msg, shortList } from '../../messages';
import { defineRule, type Report } from '../rule';
import { actionTracks } from '../subject';
import { dropStepsFix } from '../trackFix';

export const invalidIndex = defineRule({
  id: 'invalid-index',
  check: ({ project }) =>
    actionTracks(project).flatMap(([action, track]): Report[] => {
      const row = actionName(action);
      const cells = standardCells(rowOfAction(action));
      if (track.frames.length === 0) {
        const fix = {
          label: msg('fix.standardSteps'),
          safe: true,
          edit: setSteps(rowOfAction(action), cells),
        };
        return [{ severity: 'error', message: msg('lint.noSteps', { row }), cells, fixes: [fix] }];
      }
      const bad = uniq(track.frames).filter((index) => !isCellOf(project.layout, index));
      if (bad.length === 0) return [];
      const slots = { row, indices: shortList(bad), count: bad.length, last: cellCount(project.layout) - 1 };
      return [
        {
          severity: 'error',
          message: msg('lint.invalidIndex', slots),
          cells,
          fixes: [dropStepsFix(action, bad)],
        },
      ];
    }),
});
