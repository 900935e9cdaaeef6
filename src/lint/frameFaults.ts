// A frame that is the wrong size is also off the ground and off centre. It is reported once, for the first of these.
import { rowName } from '../atlas/actions';
import { changeFrames } from '../atlas/edits/placement';
import { CELL } from '../atlas/grid';
import { inOrder, type Edit } from '../atlas/project';
import { refitted } from '../motion/steady/makeSteady';
import { msg, type Message } from '../messages';
import { present } from '../helpers/lists';
import { greatest, smallest } from '../helpers/numbers';
import {
  bodyMarks,
  feetOf,
  framesText,
  isGrounded,
  rowsToSteady,
  stancesOf,
  type DrawnRow,
  type Stance,
} from './rows';
import type { Report, Subject } from './rule';

type FrameFault = 'size' | 'baseline' | 'sideways';

/** Of 80 published pets, one in twenty moves its feet by 10 px in a grounded row, and half not at all. */
const LEAST = { swell: 0.085, jumpSwell: 0.12, dropPx: 7, joltPx: 6, plainJoltPx: 9 };

function faultOf(row: DrawnRow, stances: readonly Stance[], at: number): FrameFault | null {
  const { swell, bodyDx, feetDx, boxDx, feetDy, topDy } = stances[at];
  // A jump crouches and spreads its arms.
  const isPop = row.action === 'jumping' ? swell - 1 >= LEAST.jumpSwell : Math.abs(swell - 1) >= LEAST.swell;
  if (isPop && row.action !== 'failed') return 'size';
  if (!isGrounded(row)) return null;
  // Feet that sink past the cell's edge are cut off, so the head must tell.
  const hasSunkOut = feetOf(row.shapes[at]) >= CELL.height && feetDy > 0 && topDy >= LEAST.dropPx - 1;
  if ((Math.abs(feetDy) >= LEAST.dropPx && !isBob(stances)) || hasSunkOut) return 'baseline';
  if (Math.abs(boxDx) >= LEAST.dropPx + 0.5 && bodyDx * boxDx > 0 && Math.abs(bodyDx) >= 3) return 'sideways';
  // A lean moves the body and leaves the feet.
  const isShifted = Math.min(Math.abs(bodyDx), Math.abs(feetDx)) >= LEAST.joltPx && bodyDx * feetDx > 0;
  return (isShifted ||
    (Math.abs(bodyDx) >= LEAST.plainJoltPx && Math.abs(feetDx) >= 0.4 * Math.abs(bodyDx))) &&
    bodyDx * feetDx > 0 &&
    !isSway(stances)
    ? 'sideways'
    : null;
}

/** Goes one way and comes back, with no step much larger than the others. */
function isWave(values: readonly number[]): boolean {
  const steps = values
    .map((value, at) => value - values[(at + values.length - 1) % values.length])
    .filter((step) => Math.abs(step) >= 2);
  const turns = steps.filter((step, at) => step * steps[(at + steps.length - 1) % steps.length] < 0).length;
  return (
    steps.length >= 4 &&
    turns === 2 &&
    greatest(steps.map(Math.abs)) <= 0.75 * (greatest(values) - smallest(values))
  );
}

/** The whole body rises and falls, as a hovering pet's does. */
const isBob = (stances: readonly Stance[]): boolean =>
  isWave(stances.map(({ feetDy }) => feetDy)) &&
  stances.every(({ feetDy, topDy }) => Math.abs(feetDy) < 4 || feetDy * topDy > 0);
const isSway = (stances: readonly Stance[]): boolean => isWave(stances.map(({ bodyDx }) => bodyDx));

export function faultyFrames(row: DrawnRow): { cell: number; fault: FrameFault; stance: Stance }[] {
  const stances = stancesOf(row.cells);
  return row.indices.flatMap((cell, at) =>
    present([faultOf(row, stances, at)]).map((fault) => ({ cell, fault, stance: stances[at] })),
  );
}

/** One report for each row that has frames with this fault. */
export function reportFrames(
  subject: Subject,
  fault: FrameFault,
  describe: (slots: { row: Message; frames: Message }, stances: Stance[]) => Message,
): Report[] {
  return rowsToSteady(subject).flatMap((row): Report[] => {
    const found = row.action ? faultyFrames(row).filter((each) => each.fault === fault) : [];
    if (found.length === 0) return [];
    const cells = found.map(({ cell }) => cell);
    const edit = inOrder(...found.map(({ cell, stance }) => matchRow(row, cell, stance, fault)));
    const message = describe(
      { row: rowName(row.row), frames: framesText(cells) },
      found.map(({ stance }) => stance),
    );
    return [
      {
        severity: 'warning',
        message,
        cells,
        marks: bodyMarks(subject, cells),
        fix: { label: msg('fix.matchRow'), safe: false, edit },
      },
    ];
  });
}

function matchRow(
  row: DrawnRow,
  cell: number,
  { swell, bodyDx, feetDy, topDy }: Stance,
  fault: FrameFault,
): Edit {
  const shape = row.shapes[row.indices.indexOf(cell)];
  const scale = fault === 'size' ? 1 / swell : 1;
  const drop = !isGrounded(row) ? 0 : feetOf(shape) >= CELL.height && fault === 'baseline' ? topDy : feetDy;
  const fit = { scale, x: shape.centreX * (1 - scale) - bodyDx, y: feetOf(shape) * (1 - scale) - drop };
  return changeFrames([cell], (frame) => refitted(frame, fit));
}
