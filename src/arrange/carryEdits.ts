// A row has been filled afresh from its own take. Each pose that it had takes back what the artist did to it.
import { countBy, difference, isEqual, median, pick, range, uniqBy } from 'es-toolkit';
import { actionOfRow, sheetRowName, standardCells } from '../atlas/actions';
import { keepInTray, spreadEvenly } from '../atlas/edits/cells';
import { withMirrorFollowing } from '../atlas/edits/mirror';
import { changeFrames, flipped, moved } from '../atlas/edits/placement';
import { withCut } from '../atlas/edits/retouch';
import { isExtraCell, rowOf } from '../atlas/grid';
import { inOrder, type Art, type Edit, type Frame, type Project, type Track } from '../atlas/project';
import { present, shareOf } from '../helpers/lists';
import { msg } from '../messages';
import type { LaidOut } from './layOut';

interface Lineage {
  /** Whether a frame of the old project was among those that have been read again. */
  readonly isOwn: (frame: Frame) => boolean;
  readonly isSamePose: (old: Frame, fresh: Frame) => boolean;
  /** All the art that the row may now show, if there is no new pose among it. */
  readonly knownArt?: readonly Art[];
}

/** What the artist has done to a frame, other than moving it. */
const editsOf = ({ art, style, outfitStyles, matches, pose, placement }: Frame): unknown[] =>
  present([art.touches, style, outfitStyles, matches, pose, placement.rotation]);

export const isWorkedOn = (frame: Frame): boolean => editsOf(frame).length > 0;

/** Which poses the row is to show, and at which of its places. Guests stay, and so do gaps that no new pose needs. */
function castOf(
  was: readonly (Frame | null)[],
  fresh: readonly Frame[],
  tray: readonly Frame[],
  { isOwn, isSamePose, knownArt }: Lineage,
): { poses: readonly Frame[]; places: number[] } {
  const placesWhere = (test: (old: Frame | null) => boolean): number[] =>
    range(was.length).filter((at) => test(was[at]));
  const [shown, ownPlaces] = [present(was).filter(isOwn), placesWhere((old) => !!old && isOwn(old))];
  const staying = shown.map((old) =>
    knownArt?.map((art) => ({ ...old, art })).find((now) => isSamePose(old, now)),
  );
  if (staying.every(Boolean)) return { poses: present(staying), places: ownPlaces };
  if (shown.length === was.length) return { poses: fresh, places: ownPlaces };

  const isAmong = (frames: readonly Frame[], pose: Frame): boolean =>
    frames.some((old) => isSamePose(old, pose));
  const distinct = uniqBy(fresh, ({ art }) => art);
  const putAway = distinct.filter((pose) => isAmong(tray, pose) && !isAmong(shown, pose));
  const wanted = difference(
    distinct,
    putAway.slice(0, Math.min(was.length - shown.length, distinct.length - 1)),
  );
  const gaps = placesWhere((old) => !old).slice(0, Math.max(0, wanted.length - shown.length));
  const places = [...ownPlaces, ...gaps].sort((a, b) => a - b);
  return { poses: spreadEvenly(wanted.length, places.length).map((at) => wanted[at]), places };
}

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

/** The row's order of steps, in its new cells. A track that went through them in turn plays the `newCells` too. */
function withSteps(
  track: Track,
  heirOfCell: (cell: number) => number | undefined,
  newCells: readonly number[],
  row: number,
): Track {
  const kept = present(track.frames.map(heirOfCell));
  if (isEqual(track.frames, standardCells(row)) || kept.length === 0)
    return { ...track, frames: standardCells(row) };
  const inTurn = (cells: readonly number[]): number[] => cells.toSorted((a, b) => a - b);
  const ticks = Math.floor(median(Object.values(countBy(kept, String))));
  const added = newCells.flatMap((cell) => Array<number>(ticks).fill(cell));
  return { ...track, frames: isEqual(kept, inTurn(kept)) ? inTurn([...kept, ...added]) : kept };
}

/** An extra action is as long as its poses, so each just takes back what it had. */
function carryEditsOfExtra(
  before: Project,
  laid: Project,
  cells: readonly number[],
  { isOwn, isSamePose }: Lineage,
): LaidOut {
  const old = present(cells.map((cell) => before.cells[cell]));
  const carried = changeFrames(cells, (frame) => {
    const ancestor = old.find((each) => isOwn(each) && isSamePose(each, frame));
    return ancestor ? withCut(ancestor, frame.art) : frame;
  })(laid);
  const isShown = (frame: Frame): boolean =>
    present(cells.map((cell) => carried.cells[cell])).some((heir) => isSamePose(frame, heir));
  return {
    project: keepInTray(old.filter((frame) => !isShown(frame) && (isWorkedOn(frame) || !isOwn(frame))))(
      carried,
    ),
    notes: [],
  };
}

/** `cells` are those that were filled. What no longer has a cell, and was worked on, is kept in the tray. */
export function carryEdits(
  before: Project,
  laid: Project,
  cells: readonly number[],
  lineage: Lineage,
): LaidOut {
  if (isExtraCell(cells[0])) return carryEditsOfExtra(before, laid, cells, lineage);
  const { isOwn, isSamePose } = lineage;
  const [row, fresh] = [rowOf(cells[0]), present(cells.map((cell) => laid.cells[cell]))];
  // A held frame is the same object in several cells, which must be told apart here.
  const was = cells.map((cell) => before.cells[cell] && { ...before.cells[cell] });
  const shown = present(was).filter(isOwn);
  if (shown.length === 0 || fresh.length < cells.length) return { project: laid, notes: [] };

  const { poses, places } = castOf(was, fresh, before.tray, lineage);
  const ancestors = ancestorsOf(poses, shown, lineage);
  const isFlipped = shareOf(shown, ({ placement }) => placement.flipped) > 0.5;
  const facingAsRow = (frame: Frame): Frame =>
    frame.placement.flipped === isFlipped ? frame : flipped(frame);
  const inherited = poses.map((frame, at) => ancestors[at] && withCut(ancestors[at], frame.art));
  const [dx, dy] = (['x', 'y'] as const).map((axis) => {
    const steps = inherited.flatMap((heir, at) =>
      heir ? [facingAsRow(heir).placement[axis] - facingAsRow(poses[at]).placement[axis]] : [],
    );
    return median(steps) || 0;
  });
  const newcomer = (frame: Frame): Frame => {
    const benched = before.tray.find((old) => isSamePose(old, frame) && isWorkedOn(old));
    return benched
      ? withCut(benched, frame.art)
      : moved(facingAsRow({ ...frame, ...pick(shown[0], ['faces']) }), dx, dy);
  };
  const order = orderOf(ancestors, shown);
  const heirs = order.map((from) => inherited[from] ?? newcomer(poses[from]));

  const heirOfCell = (cell: number): number | undefined => {
    const old = was[cells.indexOf(cell)];
    if (!old || !isOwn(old)) return cell;
    const exact = order.findIndex((from) => ancestors[from] === old);
    return cells[places[exact >= 0 ? exact : heirs.findIndex((heir) => isSamePose(old, heir))]];
  };
  const isCarried = (old: Frame): boolean =>
    heirs.some((heir) => isSamePose(old, heir) && (!isWorkedOn(old) || isEqual(editsOf(old), editsOf(heir))));
  const lost = shown.filter((old) => isWorkedOn(old) && !isCarried(old));
  const action = actionOfRow(row);
  const track = action && before.tracks[action];
  const newCells = order.flatMap((from, at) => (ancestors[from] ? [] : [cells[places[at]]]));
  const steps = track && withSteps(track, heirOfCell, newCells, row);
  const displaced = uniqBy(fresh, ({ art }) => art).filter(
    (pose) => ![...heirs, ...laid.tray].some((other) => other.art === pose.art || isSamePose(other, pose)),
  );
  const frames = was.map((old, at) => heirs[places.indexOf(at)] ?? old);
  const restore: Edit = (project) => ({
    ...project,
    cells: project.cells.map((frame, cell) => (cells.includes(cell) ? frames[cells.indexOf(cell)] : frame)),
    tray: project.tray.filter((old) => !isCarried(old)),
    tracks: { ...project.tracks, ...(steps && { [action]: steps }) },
  });
  const numbers = lost.map((old) => was.indexOf(old) + 1);
  return {
    project: inOrder(withMirrorFollowing(restore), keepInTray([...lost, ...displaced]))(laid),
    notes: present([
      lost.length > 0 &&
        msg('note.notCarried', {
          row: sheetRowName(row),
          frames: msg('note.frames', { count: numbers.length, numbers }),
        }),
      !!steps &&
        !isEqual(track.frames, standardCells(row)) &&
        track.frames.some((cell) => heirOfCell(cell) === undefined) &&
        msg('note.stepsDropped', { row: sheetRowName(row) }),
    ]),
  };
}

/** `fresh` where it is, with all else that was done to `old`. */
export function withEditsOf(old: Frame, fresh: Frame): Frame {
  const { touches, margin } = old.art;
  const heir = { ...fresh, ...pick(old, ['style', 'outfitStyles', 'matches', 'pins', 'regions', 'pose']) };
  return touches ? withCut(heir, { ...fresh.art, touches, margin }) : heir;
}
