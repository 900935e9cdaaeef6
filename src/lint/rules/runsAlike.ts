import { SIDE_RUNS } from '../../atlas/actions';
import { flipFrames } from '../../atlas/edits/placement';
import { CELL } from '../../atlas/grid';
import { shapeOfCell } from '../../cutout/shape';
import { msg } from '../../messages';
import { goesBackwards } from '../../motion/runFacing';
import { centreYOf, shifted } from '../../pixels/geometry';
import { crop, differenceBetween, mirror, wholeOf, type Pixels } from '../../pixels/pixels';
import { perRow } from '../remember';
import { rowNamed } from '../rows';
import { defineRule } from '../rule';
import { looksTheSame, thumbnailOf } from '../thumbnail';

/** Of the difference when one run is mirrored. */
const MOST_SHARE = 0.7;

/** The row's frames, centred and laid over each other, which leaves the way that it faces and little else. */
const blurOf = perRow((cells): Pixels => {
  const centred = cells.map((cell) => {
    const small = thumbnailOf(cell);
    const { centreX = 0, body = CELL } = shapeOfCell(cell) ?? {};
    const toSmall = (length: number): number => Math.round((length * small.width) / CELL.width);
    return crop(
      small,
      shifted(wholeOf(small), toSmall(centreX - CELL.width / 2), toSmall(centreYOf(body) - CELL.height / 2)),
    );
  });
  const totals = new Float32Array(centred[0].data.length);
  for (const { data } of centred)
    for (let at = 0; at < data.length; at++) totals[at] += data[at] / cells.length;
  return { ...centred[0], data: Uint8ClampedArray.from(totals) };
});

export const runsAlike = defineRule({
  id: 'runs-alike',
  byHand: msg('byHand.redraw'),
  check: (subject) => {
    const [right, left] = [rowNamed(subject, 'running-right'), rowNamed(subject, 'running-left')];
    // Where it is plain which of them is wrong, `runs-backwards` says so.
    if (!right || !left || SIDE_RUNS.some((run) => goesBackwards(subject.project, subject.cells, run)))
      return [];
    const [asDrawn, mirrored] = [blurOf(left.cells), mirror(blurOf(left.cells))].map((other) =>
      differenceBetween(blurOf(right.cells), other),
    );
    const isIdentical = left.cells.every(
      (cell, at) => right.cells[at] && looksTheSame(cell, right.cells[at]),
    );
    // A pet seen from the front faces neither way.
    if (!isIdentical && (asDrawn > MOST_SHARE * mirrored || mirrored < 3)) return [];
    const fix = {
      label: msg('fix.flipRow', { row: left.name }),
      safe: false,
      edit: flipFrames(left.indices),
    };
    return [
      {
        severity: 'warning',
        message: msg(isIdentical ? 'lint.runsIdentical' : 'lint.runsSameWay'),
        cells: [...left.indices, ...right.indices],
        fixes: [fix],
      },
    ];
  },
});
