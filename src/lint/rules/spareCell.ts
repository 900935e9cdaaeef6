import { isSpareCell, sheetRowName } from '../../atlas/actions';
import { isPlayedByTrack, moveToTray } from '../../atlas/edits/cells';
import { cellsInRow, NEUTRAL_CELL } from '../../atlas/grid';
import { present } from '../../helpers/lists';
import { hasBlock } from '../../hosts/animationBlock/block';
import { cellsPlayedByBlock } from '../../hosts/animationBlock/play';
import { playedPet } from '../../hosts/player';
import { msg } from '../../messages';
import { defineRule, type Report } from '../rule';
import { drawnRows, frameNumbers } from '../subject';

export const spareCell = defineRule({
  id: 'spare-cell',
  byHand: msg('byHand.spare'),
  check: (subject, target) =>
    drawnRows(subject).flatMap((row) => {
      const { project } = subject;
      const pet = playedPet(project, subject.cells);
      const [ofTarget, ofBlock] = [
        target.extraCells?.(pet) ?? [],
        hasBlock(project.otherFields) ? cellsPlayedByBlock(pet) : [],
      ];
      const filled = cellsInRow(row).filter(
        (cell) =>
          (isSpareCell(project.layout, cell) || (cell === NEUTRAL_CELL && target.wantsNeutralClear)) &&
          subject.cells[cell]?.filledPx &&
          !ofTarget.includes(cell),
      );
      const played = filled.filter((cell) => isPlayedByTrack(project, cell));
      const idle = filled.filter((cell) => !played.includes(cell));
      const slots = (cells: number[]) => ({
        row: sheetRowName(row),
        frames: frameNumbers(cells),
        count: cells.length,
      });
      return present<Report>([
        idle.length > 0 && {
          severity: 'warning',
          message: msg('lint.spareCell', slots(idle)),
          cells: idle,
          fixes: [
            {
              label: msg('fix.toTray'),
              safe: !idle.some((cell) => ofBlock.includes(cell)),
              edit: moveToTray(idle),
            },
          ],
        },
        played.length > 0 && {
          severity: 'warning',
          message: msg('lint.sparePlayed', slots(played)),
          cells: played,
        },
      ]);
    }),
});
