import { omit } from 'es-toolkit';
import { SIDE_RUNS, type SideRun } from '../atlas/actions';
import type { Compositor } from '../atlas/compositor';
import { namesSide } from '../import/frameNames';
import { FACING, facingOf, hasEvenOutline, isSymmetric } from '../motion/facing';
import { fillsCellExactly } from '../motion/keepOffsets';
import { portraitsOf } from '../motion/portraits';
import { sideOfRun, type Side } from '../motion/runFacing';
import { actionOfGroup, type Group, type Mapping } from './mapping';

/** Odds for what is expected, as `facingOf` counts them. Most art faces right. */
const EXPECTED = { unnamed: 0.3, named: FACING.plain };

/** Mirrors each run that faces away from its row. With `isAimed`, the artist has dropped it on that row. */
export function withRunsFacingOn(
  mapping: Mapping,
  compositor: Compositor,
  isAimed = false,
): Promise<Mapping> {
  return Promise.all(
    mapping.map(async (group) => {
      const run = SIDE_RUNS.find((each) => each === actionOfGroup(group));
      if (!run || group.cues || (group.isChosen && !isAimed)) return group;
      const isNamed = isAimed || !!group.isByOrder || namesSide(group.parts[0].take.name);
      const isFinished = ['grid', 'cells'].includes(group.kind) || group.figures.every(fillsCellExactly);
      if (isNamed && isFinished && !isAimed) return group;
      const poses = (await portraitsOf(group.figures, compositor)).map(({ pixels }) => pixels);
      const onward = facingOf(poses) * (sideOfRun(run) === 'right' ? 1 : -1);
      const isAway = onward + EXPECTED[isNamed || isFinished ? 'named' : 'unnamed'] <= 0;
      // With an even outline, a badge may be all that speaks.
      const isWeak = Math.abs(onward) < FACING.sure || (isAway && poses.every(hasEvenOutline));
      const isFacingUnsure = !isNamed && isWeak && !poses.every(isSymmetric);
      return { ...group, ...(isAway && { isMirrored: true, isTurnedRound: true }), isFacingUnsure };
    }),
  );
}

/** The run, once the artist has said which way it faces as it is drawn. */
export const facing = (group: Group, faces: Side): Group => ({
  ...omit(group, ['isFacingUnsure', 'isTurnedRound']),
  faces,
  isMirrored: faces !== sideOfRun(actionOfGroup(group) as SideRun),
});
