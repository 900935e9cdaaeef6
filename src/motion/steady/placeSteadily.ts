// One size, one ground line, a real jump. See docs/strips.md for the method.
import { median, range } from 'es-toolkit';
import { isAirborne, isOnItsFeet, SIDE_RUNS } from '../../atlas/actions';
import type { Fit } from '../../atlas/fit';
import { CELL } from '../../atlas/grid';
import { CELL_MARGIN } from '../../atlas/project';
import { stepOfSoles, type Shape } from '../../cutout/shape';
import { clampOrSplit, greatest, smallest } from '../../helpers/numbers';
import { bottomOf, rightOf } from '../../pixels/geometry';
import { matchShapes, mostTypical } from '../compareShapes';
import { scaleToFit } from '../fitScale';
import { footingsOf, jumpArc, type Footing } from './lifts';
import { playedShapes, type PoseRow } from './poses';
import { scaleToIdle } from './rowScale';

/** A jump under this does not read as one at the size that hosts show. */
const LEAST_JUMP_PX = 12;
/** The room that is always kept for a jump, and the height of one that has to be made up. */
const JUMP_PX = { kept: 16, restored: 28 };
/** Rather than shrink the pet, the frames of a row that does not stand may slide out of register by this share of its width. */
const MOST_SLIDE = 0.08;
/** Rather than have idle fill less of its cell than this, an outsize row gives way by these factors. */
const LEAST_FILL = 0.68;
const MOST_YIELD = { usual: 1.06, failed: 1.3 };
/** Of a pose's width. A clip that moves less than this sideways is left alone, since registering it would only add jitter. */
const MOST_SWAY = { usual: 0.04, extra: 0.4 };
/** A jump's peak may come closer to the top than anything else. */
const TOP_MARGIN = 3;

interface SteadyOptions {
  readonly baselineY: number;
  /** An idle row that is already in its cells, to be matched in size and place. */
  readonly standing?: PoseRow;
  /** Chooses the scale of idle, given the largest that fits. */
  readonly limitScale?: (fitting: number) => number;
  /** Pixel art keeps one scale for all its rows. */
  readonly isOneScale?: boolean;
}

export interface Steadied {
  readonly fits: Fit[][];
  /** That of idle. */
  readonly scale: number;
  readonly jump: 'kept' | 'flattened' | 'restored';
}

interface Measured {
  readonly row: PoseRow;
  readonly toIdle: number;
  readonly poses: readonly (Footing & { readonly shape: Shape; readonly anchorX: number })[];
}

export function placeSteadily(rows: readonly PoseRow[], options: SteadyOptions): Steadied {
  const { baselineY, standing, isOneScale, limitScale = (fitting) => fitting } = options;
  const idle = standing ?? rows.find((row) => row.action === 'idle') ?? rows[0];
  const model = mostTypical(playedShapes(idle));
  const measured = rows.map((row) =>
    measure(row, model, row.keptScale ?? scaleToIdle(row, idle, isOneScale && !standing)),
  );
  const fitting = measured.map((each) => largestScale(each, baselineY));
  // Rows that come later must fit too.
  const roomToGrow = rows.some((row) => row.action === 'jumping')
    ? Infinity
    : (baselineY - CELL_MARGIN - JUMP_PX.kept) / model.box.height;
  const limits = fitting.map((scale, at) =>
    rows[at].isExtra && rows[at] !== idle ? Infinity : scale / measured[at].toIdle,
  );
  const wanted = LEAST_FILL / Math.max(model.box.width / CELL.width, model.box.height / CELL.height);
  const yielded = isOneScale
    ? 0
    : smallest(
        limits.map(
          (limit, at) =>
            limit * (rows[at] === idle ? 1 : MOST_YIELD[rows[at].action === 'failed' ? 'failed' : 'usual']),
        ),
      );
  const overall =
    standing || idle.keptScale
      ? 1
      : limitScale(Math.min(roomToGrow, Math.max(smallest(limits), Math.min(wanted, yielded))));
  const scales = measured.map(({ row, toIdle }, at) => {
    const scale = Math.min(overall * toIdle, fitting[at]);
    return standing && scale !== row.keptScale ? limitScale(scale) : scale;
  });

  const isStanding = ({ row }: Measured): boolean => !isAirborne(row.action) && !row.isExtra;
  const reaches = measured.map((each, at) => reachOfRow(each, scales[at]));
  const centreX = standing
    ? model.centreX
    : slideInside(
        CELL.width / 2,
        reaches.filter((_, at) => isStanding(measured[at])),
      );
  let jump: Steadied['jump'] = 'kept';
  const fits = measured.map((each, at) => {
    const scale = scales[at];
    const rowX = slideInside(SIDE_RUNS.some((run) => run === each.row.action) ? CELL.width / 2 : centreX, [
      reaches[at],
    ]);
    const { liftsPx, outcome } = liftsOf(each, scale, baselineY);
    if (each.row.action === 'jumping') jump = outcome;
    return each.poses.map(({ shape: { box }, anchorX, feetY }, position): Fit => {
      const x = slideInside(rowX, [[(box.x - anchorX) * scale, (rightOf(box) - anchorX) * scale]]);
      const lowestFeet = CELL.height - 2 - Math.ceil((bottomOf(box) - feetY) * scale);
      const footY = Math.min(
        baselineY - liftsPx[position],
        Math.max(lowestFeet, bottomOf(box) === feetY ? baselineY : 0),
      );
      return { scale, x: x - anchorX * scale, y: footY - feetY * scale };
    });
  });
  return { fits, scale: overall, jump };
}

function measure(row: PoseRow, model: Shape, toIdle: number): Measured {
  const lead = mostTypical(playedShapes(row));
  const onIdle = matchShapes(lead, model, toIdle);
  const leadShift = onIdle.likeness > 0.7 ? onIdle.x - lead.centreX : 0;
  const leadSlide = row.poses.find(({ shape }) => shape === lead)?.slide ?? 0;
  const poses = footingsOf(row).map((footing, at) => {
    const { shape, slide } = row.poses[at];
    const bySoles = isOnItsFeet(row.action) ? stepOfSoles(lead, shape) : undefined;
    const step = slide === undefined ? bySoles : slide - leadSlide;
    const x = step === undefined ? matchShapes(shape, lead, 1).x : lead.centreX + step;
    return { ...footing, shape, anchorX: x + leadShift };
  });
  const anchors = poses.slice(0, row.playedCount).map(({ anchorX }) => anchorX);
  const staysInPlace =
    row.isRegistered &&
    greatest(anchors) - smallest(anchors) <= MOST_SWAY[row.isExtra ? 'extra' : 'usual'] * lead.body.width;
  return {
    row,
    toIdle,
    poses: staysInPlace ? poses.map((pose) => ({ ...pose, anchorX: median(anchors) })) : poses,
  };
}

type Reach = readonly [left: number, right: number];

function reachOfRow({ poses, row }: Measured, scale: number): Reach {
  const played = poses.slice(0, row.playedCount);
  return [
    smallest(played.map(({ shape, anchorX }) => (shape.box.x - anchorX) * scale)),
    greatest(played.map(({ shape, anchorX }) => (rightOf(shape.box) - anchorX) * scale)),
  ];
}

/** The nearest x to `wanted` from which everything stays inside the margins, or else overhangs evenly. */
function slideInside(wanted: number, reaches: readonly Reach[]): number {
  const least = CELL_MARGIN - smallest(reaches.map(([left]) => left));
  const most = CELL.width - CELL_MARGIN - greatest(reaches.map(([, right]) => right));
  return clampOrSplit(wanted, least, most);
}

function largestScale(measured: Measured, baselineY: number): number {
  const played = measured.poses.slice(0, measured.row.playedCount);
  const [left, right] = reachOfRow(measured, 1);
  const width = Math.max(
    (right - left) * (isOnItsFeet(measured.row.action) ? 1 : 1 - MOST_SLIDE),
    ...played.map(({ shape }) => shape.box.width),
  );
  const heightOf = ({ shape, feetY }: Measured['poses'][number]): number =>
    Math.max(shape.box.height, feetY - shape.box.y);
  const fits = [scaleToFit({ width, height: greatest(played.map(heightOf)) }, baselineY)];
  if (measured.row.action !== 'jumping') return fits[0];
  const arc = arcOf(measured, fits[0]) ?? jumpArc(played.length);
  return Math.min(
    ...fits,
    ...played.map(
      (pose, at) => Math.max(1, baselineY - TOP_MARGIN - JUMP_PX.kept * arc[at]) / heightOf(pose),
    ),
  );
}

/** The drawn arc, from 0 to 1. Null if it is too low to count as a jump. */
function arcOf({ poses, row }: Measured, scale: number): number[] | null {
  const peak = greatest(poses.slice(0, row.playedCount).map(({ lift }) => lift));
  return peak * scale > LEAST_JUMP_PX + 1 ? poses.map(({ lift }) => lift / peak) : null;
}

function liftsOf(
  measured: Measured,
  scale: number,
  baselineY: number,
): { liftsPx: number[]; outcome: Steadied['jump'] } {
  const { poses, row } = measured;
  const isRestored = row.action === 'jumping' && row.playedCount > 1 && !arcOf(measured, scale);
  const arc = jumpArc(row.playedCount);
  const wanted = poses.map(({ lift }, at) => (isRestored ? JUMP_PX.restored * (arc[at] ?? 0) : lift * scale));
  const headroom = poses.map(({ shape, feetY }) =>
    Math.max(0, baselineY - TOP_MARGIN - (feetY - shape.box.y) * scale),
  );
  const flatten = Math.min(
    1,
    ...range(row.playedCount).map((at) => (wanted[at] > 2 ? headroom[at] / wanted[at] : 1)),
  );
  const liftsPx = wanted.map((lift, at) => Math.floor(Math.min(lift * flatten + 0.5, headroom[at])));
  return { liftsPx, outcome: isRestored ? 'restored' : flatten < 0.95 ? 'flattened' : 'kept' };
}
