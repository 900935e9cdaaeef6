import { median } from 'es-toolkit';
import { changeFrames, moved, scaledAbout, stretchedAbout } from '../../atlas/edits/placement';
import type { Edit } from '../../atlas/project';
import type { Shape } from '../../cutout/shape';
import { present } from '../../helpers/lists';
import { factorOff, greatest, smallest } from '../../helpers/numbers';
import { msg, type Message } from '../../messages';
import { rowProportionsFrom, type Proportions } from '../../motion/stance';
import { placing } from '../artFixes';
import { bodyMarks, drawnRowsOf, feetOf, isGrounded, rowNamed, rowsToSteady, type DrawnRow } from '../rows';
import { defineRule, type Drawn, type Fix, type Report } from '../rule';

/** Height over width, or the other way. */
const LEAST_RATIO = 1.2;
/** A side that is nearer to idle's than this is left as it is. */
const LEAST_OFF = 1.13;
/** Of idle's height, in its most upright frames. */
const MOST_SLUMP = 0.6;
/** What is left of a jump, if that spares the pet's size. */
const LOW_JUMP_PX = 14;

const isOff = (ratio: number): boolean => factorOff(ratio) >= LEAST_OFF;

function proportionsIfOdd(row: DrawnRow, idle: DrawnRow): Proportions | null {
  const [height, area] = [({ body }: Shape) => body.height, ({ bodyArea }: Shape) => bodyArea].map(
    (measure) => median(row.shapes.map(measure)) / median(idle.shapes.map(measure)),
  );
  // A pose that crouches or turns is as full as ever, or no flatter for its bulk.
  if (!row.action || !isOff(area) || !isOff(height ** 2 / area)) return null;
  const found = rowProportionsFrom(idle.cells, row.cells);
  const { across, down } = found;
  return factorOff(down / across) >= LEAST_RATIO && (isOff(down) || isOff(across)) ? found : null;
}

/** How a row is drawn beside idle, if it is too flat or too thin. */
export function oddShapeOf(subject: Drawn, row: DrawnRow, idle: DrawnRow): Proportions | null {
  const isSquashed = (each: DrawnRow): boolean => {
    const found = (isGrounded(each) || each.action === 'jumping') && proportionsIfOdd(each, idle);
    return !!found && found.down < found.across && found.across < LEAST_RATIO;
  };
  const found = proportionsIfOdd(row, idle);
  // A run or a slump is low by right, so it takes a plain match, or a standing row that was squashed too.
  const isBelieved =
    found &&
    (found.isSure ||
      isSquashed(row) ||
      (row.action === 'failed' && found.down < MOST_SLUMP && drawnRowsOf(subject).some(isSquashed)));
  return isBelieved ? found : null;
}

/** Each pose is scaled about its feet, and the row stands where idle does. */
function reshape(row: DrawnRow, idle: DrawnRow, { across, down }: Proportions, mostLiftPx = Infinity): Edit {
  const isFlat = down < across;
  const size = isOff(isFlat ? across : down) ? 1 : isFlat ? Math.min(1, across) : down;
  const wider = isFlat && !isOff(across) ? 1 : size / across;
  const feet = row.shapes.map(feetOf);
  const groundY = row.action === 'jumping' ? greatest(feet) : median(feet);
  const lowering = Math.min(1, mostLiftPx / (groundY - smallest(feet)));
  const [centreX, idleX] = [row, idle].map(({ shapes }) => median(shapes.map((shape) => shape.centreX)));
  return changeFrames(row.indices, (frame, cell) => {
    const pivot = { x: centreX, y: feet[row.indices.indexOf(cell)] };
    const footY = median(idle.shapes.map(feetOf)) - (groundY - pivot.y) * lowering;
    const shaped = stretchedAbout(
      scaledAbout(frame, pivot, frame.placement.scale * wider),
      pivot.y,
      size / down / wider,
    );
    return moved(shaped, Math.round(idleX - centreX), Math.round(footY - pivot.y));
  });
}

export const rowShape = defineRule({
  id: 'row-shape',
  byHand: msg('byHand.scale'),
  check: (subject) => {
    const idle = rowNamed(subject, 'idle');
    return rowsToSteady(subject).flatMap((row): Report[] => {
      const found = idle && oddShapeOf(subject, row, idle);
      if (!found) return [];
      const ratio = found.down / found.across;
      const fix = (label: Message, mostLiftPx?: number): Fix => ({
        ...placing(label, reshape(row, idle, found, mostLiftPx), 'scales'),
        mendsSize: true,
      });
      return [
        {
          severity: 'warning',
          message: msg(ratio < 1 ? 'lint.rowFlat' : 'lint.rowThin', {
            row: row.name,
            percent: Math.round(100 * Math.min(ratio, 1 / ratio)),
          }),
          cells: row.indices,
          marks: bodyMarks(subject, row.indices),
          fixes: present([
            fix(msg('fix.reshape')),
            row.action === 'jumping' && fix(msg('fix.reshapeLower'), LOW_JUMP_PX),
          ]),
        },
      ];
    });
  },
});
