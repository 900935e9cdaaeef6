import { withMirrorFollowing } from '../../atlas/edits/mirror';
import { isMirrorRow } from '../../atlas/edits/shelf';
import { inOrder } from '../../atlas/project';
import { matchColours } from '../../atlas/style/edits';
import { msg } from '../../messages';
import { whereIn } from '../artFixes';
import { driftsIn, driftText } from '../drifts';
import { rowNamed, rowsToSteady } from '../rows';
import { defineRule, type Report } from '../rule';

export const colourDrift = defineRule({
  id: 'colour-drift',
  byHand: msg('byHand.colour'),
  check: (subject) => {
    const idle = rowNamed(subject, 'idle');
    return rowsToSteady(subject).flatMap((row): Report[] => {
      const drifts = idle && !isMirrorRow(subject.project, row.row) ? driftsIn(row, idle) : [];
      if (drifts.length === 0) return [];
      const cells = drifts.flatMap((each) => each.cells).sort((a, b) => a - b);
      const slots = { ...whereIn(subject, cells), how: driftText(drifts[0].drift), count: cells.length };
      const edit = inOrder(...drifts.map((each) => matchColours(each.cells, each.drift.match)));
      return [
        {
          // Some pets change colour with their mood.
          severity: 'note',
          message:
            cells.length === row.indices.length
              ? msg('lint.colourDrift', slots)
              : msg('lint.colourDriftFrames', slots),
          cells,
          fixes: [{ label: msg('fix.matchColours'), safe: false, edit: withMirrorFollowing(edit) }],
        },
      ];
    });
  },
});
