import { range } from 'es-toolkit';
import { actionOfRow, rowOfAction } from '../atlas/actions';
import { picksFor, spreadEvenly } from '../atlas/edits/cells';
import { isExtraCell, LOOK_CELLS, MOST_EXTRA_FRAMES, rowOf } from '../atlas/grid';
import type { Figure } from '../cutout/figure';
import { present } from '../helpers/lists';
import { greatest, smallest } from '../helpers/numbers';
import type { Destination } from '../import/frameNames';
import { bestLoop, firstSweep, keyPoses, type Span } from '../motion/loopFitter';
import { bottomOf } from '../pixels/geometry';
import { cellsOfDestination, isExtraGroup, type Group } from './mapping';

/** The part of a clip that its destination plays, unless the artist has said. */
export function spanFor(figures: readonly Figure[], destination: Destination): Span {
  const [motion, cells] = [present(figures.map((figure) => figure.motion)), cellsOfDestination(destination)];
  if (motion.length < figures.length || cells.length === 0) return [0, figures.length];
  if (cells.length === LOOK_CELLS.length) return firstSweep(motion);
  return actionOfRow(rowOf(cells[0])) === 'failed' ? [0, figures.length] : bestLoop(motion, cells.length);
}

/** Which figure goes in each of the destination's cells. */
export function picksOf({ figures, destination, kind, span: given }: Group): number[] {
  const cells = cellsOfDestination(destination);
  if (cells.length === 0) return [];
  if (isExtraCell(cells[0])) return extraPicks(figures, given ?? spanFor(figures, destination));
  // A template's frames were drawn for these very cells.
  if (kind === 'cells' && !given) return spreadEvenly(figures.length, cells.length);
  const [from, to] = given ?? spanFor(figures, destination);
  const chosen = figures.slice(from, to);
  const motion = present(chosen.map((figure) => figure.motion));
  const action = cells.length > 1 ? actionOfRow(rowOf(cells[0])) : undefined;
  if (!action) return spreadEvenly(chosen.length, cells.length).map((at) => from + at);
  if (action === 'jumping' && motion.length > cells.length) return jumpPicks(chosen).map((at) => from + at);
  return (
    motion.length > 0 ? keyPoses(motion, cells.length) : picksFor(rowOfAction(action), chosen.length)
  ).map((at) => from + at);
}

/** Every figure, or of too many, those that stand for the rest. */
function extraPicks(figures: readonly Figure[], [from, to]: Span): number[] {
  if (to - from <= MOST_EXTRA_FRAMES) return range(from, to);
  return spreadEvenly(to - from, MOST_EXTRA_FRAMES).map((at) => from + at);
}

/** Crouch, rise, peak, fall and landing. A loop may begin anywhere, so they are counted from the peak. */
function jumpPicks(figures: readonly Figure[]): number[] {
  const feet = figures.map(({ shape }) => bottomOf(shape.body));
  const peak = feet.indexOf(smallest(feet));
  const isDown = (at: number): boolean =>
    feet[at] >= greatest(feet) - 0.1 * (greatest(feet) - smallest(feet));
  if (isDown(peak)) return picksFor(rowOfAction('jumping'), figures.length);
  const at = (step: number): number => (peak + step + 2 * figures.length) % figures.length;
  const [rise, fall] = [-1, 1].map(
    (way) => way * (range(figures.length).find((step) => isDown(at(way * step))) ?? 0),
  );
  return [rise, Math.round(rise / 2), 0, Math.round(fall / 2), fall].map(at);
}

/** How many cells the group fills. */
export const slotsOfGroup = (group: Group): number =>
  (isExtraGroup(group) ? picksOf(group) : cellsOfDestination(group.destination)).length;
