// A row has been filled afresh from its own take. Each pose that it had takes back what the artist did to it.
import { isEqual, median, pick, range } from 'es-toolkit';
import { actionOfRow, rowName, standardCells } from '../atlas/actions';
import { keepInTray } from '../atlas/edits/cells';
import { withMirrorFollowing } from '../atlas/edits/mirror';
import { flipped, moved } from '../atlas/edits/placement';
import { withCut } from '../atlas/edits/retouch';
import { rowOf } from '../atlas/grid';
import { inOrder, type Edit, type Frame, type Project, type Track } from '../atlas/project';
import { present, shareOf } from '../helpers/lists';
import { msg } from '../messages';
import type { LaidOut } from './layOut';

interface Lineage {
  /** Whether a frame of the old project was among those that have been read again. */
  readonly isOwn: (frame: Frame) => boolean;
  readonly isSamePose: (old: Frame, fresh: Frame) => boolean;
}

/** What the artist has done to a frame, other than placing it. */
const editsOf = ({ art, style, matches, pose }: Frame): unknown[] =>
  present([art.touches, style, matches, pose]);

/** The nth time that a pose is held is the heir of the nth time that it was. */
function ancestorsOf(
  fresh: readonly Frame[],
  old: readonly Frame[],
  { isSamePose }: Lineage,
): (Frame | undefined)[] {
  return fresh.map((frame, at) => {
    const same = old.filter((each) => isSamePose(each, frame));
    return same.at(fresh.slice(0, at).filter(({ art }) => art === frame.art).length) ?? same.at(-1);
  });
}

/** Positions among `ancestors`, in the order that the artist had them. A new pose follows the one that it followed. */
function orderOf(ancestors: readonly (Frame | undefined)[], shown: readonly Frame[]): number[] {
  const ranks = ancestors.map((old) => (old ? shown.indexOf(old) : -1));
  const rankAt = (at: number): number => ranks.slice(0, at + 1).findLast((rank) => rank >= 0) ?? -1;
  return range(ranks.length).sort((a, b) => rankAt(a) - rankAt(b));
}

/** The row's order of steps, in its new cells. */
function withSteps(track: Track, heirOfCell: (cell: number) => number | undefined, row: number): Track {
  const frames = present(track.frames.map(heirOfCell));
  const isPlain = isEqual(track.frames, standardCells(row)) || frames.length === 0;
  return { ...track, frames: isPlain ? standardCells(row) : frames };
}

/** `cells` are those that were filled. What no longer has a cell, and was worked on, is kept in the tray. */
export function carryEdits(
  before: Project,
  laid: Project,
  cells: readonly number[],
  lineage: Lineage,
): LaidOut {
  const { isOwn, isSamePose } = lineage;
  const [row, fresh] = [rowOf(cells[0]), present(cells.map((cell) => laid.cells[cell]))];
  // A held frame is the same object in several cells, which must be told apart here.
  const was = cells.map((cell) => before.cells[cell] && { ...before.cells[cell] });
  const shown = present(was).filter(isOwn);
  if (shown.length === 0 || fresh.length < cells.length) return { project: laid, notes: [] };

  const ancestors = ancestorsOf(fresh, shown, lineage);
  const isFlipped = shareOf(shown, ({ placement }) => placement.flipped) > 0.5;
  const facingAsRow = (frame: Frame): Frame =>
    frame.placement.flipped === isFlipped ? frame : flipped(frame);
  const inherited = fresh.map((frame, at) => ancestors[at] && withCut(ancestors[at], frame.art));
  const [dx, dy] = (['x', 'y'] as const).map((axis) => {
    const steps = inherited.flatMap((heir, at) =>
      heir ? [facingAsRow(heir).placement[axis] - facingAsRow(fresh[at]).placement[axis]] : [],
    );
    return median(steps) || 0;
  });
  const newcomer = (frame: Frame): Frame => {
    const benched = before.tray.find((old) => isOwn(old) && isSamePose(old, frame));
    const placed = moved(facingAsRow({ ...frame, ...pick(shown[0], ['faces']) }), dx, dy);
    return benched ? withEditsOf(benched, placed) : placed;
  };
  const order = orderOf(ancestors, shown);
  const frames = order.map((from, at) => {
    const guest = was[at];
    return guest && !isOwn(guest) ? guest : (inherited[from] ?? newcomer(fresh[from]));
  });

  const heirOfCell = (cell: number): number | undefined => {
    const old = was[cells.indexOf(cell)];
    if (!old || !isOwn(old)) return cell;
    const isShown = (at: number): boolean => frames[at] !== was[at];
    const exact = order.findIndex((from, at) => isShown(at) && ancestors[from] === old);
    return cells[
      exact >= 0 ? exact : order.findIndex((from, at) => isShown(at) && isSamePose(old, fresh[from]))
    ];
  };
  const isCarried = (old: Frame): boolean =>
    frames.some((frame) => isSamePose(old, frame) && isEqual(editsOf(old), editsOf(frame)));
  const lost = shown.filter((old) => editsOf(old).length > 0 && !isCarried(old));
  const action = actionOfRow(row);
  const track = action && before.tracks[action];
  const steps = track && withSteps(track, heirOfCell, row);
  const displaced = order.flatMap((from, at) =>
    frames[at] === was[at] ? [inherited[from] ?? fresh[from]] : [],
  );
  const restore: Edit = (project) => ({
    ...project,
    cells: project.cells.map((frame, cell) => frames[cells.indexOf(cell)] ?? frame),
    tracks: { ...project.tracks, ...(steps && { [action]: steps }) },
  });
  const numbers = lost.map((old) => was.indexOf(old) + 1);
  return {
    project: inOrder(withMirrorFollowing(restore), keepInTray([...lost, ...displaced]))(laid),
    notes: present([
      lost.length > 0 &&
        msg('note.notCarried', {
          row: rowName(row),
          frames: msg('note.frames', { count: numbers.length, numbers }),
        }),
      !!steps &&
        !isEqual(track.frames, standardCells(row)) &&
        steps.frames.length < track.frames.length &&
        msg('note.stepsDropped', { row: rowName(row) }),
    ]),
  };
}

/** `fresh` where it is, with all else that was done to `old`. */
export function withEditsOf(old: Frame, fresh: Frame): Frame {
  const { touches, margin } = old.art;
  const heir = { ...fresh, ...pick(old, ['style', 'matches', 'pins', 'pose']) };
  return touches ? withCut(heir, { ...fresh.art, touches, margin }) : heir;
}
