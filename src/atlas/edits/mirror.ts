// One run can be the other's mirror image. It then follows its original, timing included, until it is edited itself.
import { isEqual } from 'es-toolkit';
import { distanceBetween } from '../../pixels/geometry';
import { OPPOSITE_RUN, rowOfAction, standardCells, type SideRun } from '../actions';
import { inOrder, type Edit, type Frame, type Project, type Track } from '../project';
import { changeStyle } from '../style/edits';
import { flipped } from './placement';
import { replaceRow } from './shelf';
import { removeTrack } from './tracks';

/** An edit of the whole pet places each run by itself, so the two may come out this far from a true mirror image. */
const MOST_DRIFT_PX = 3;

const cellsOfRun = (run: SideRun): number[] => standardCells(rowOfAction(run));
const framesOfRun = ({ cells }: Project, run: SideRun): (Frame | null)[] =>
  cellsOfRun(run).map((cell) => cells[cell]);

/** The original's frames and timing, as the mirrored run would have them. A gap holds its neighbour. */
function imageFor(project: Project, run: SideRun): { frames: (Frame | null)[]; track: Track | undefined } {
  const [own, original] = [cellsOfRun(run), OPPOSITE_RUN[run]];
  const drawn = framesOfRun(project, original).map((frame) => frame && flipped(frame));
  const track = project.tracks[original] as Track | undefined;
  return {
    frames: drawn.map((_, at) => drawn.slice(0, at + 1).findLast(Boolean) ?? drawn.find(Boolean) ?? null),
    track: track && {
      ...track,
      frames: track.frames.map((cell) => own[cellsOfRun(original).indexOf(cell)] ?? cell),
    },
  };
}

function reflect(run: SideRun): Edit {
  return (project) => {
    const { frames, track } = imageFor(project, run);
    const own = cellsOfRun(run);
    const { tracks } = removeTrack(run)(project);
    return {
      ...project,
      cells: project.cells.map((frame, cell) => (own.includes(cell) ? frames[own.indexOf(cell)] : frame)),
      tracks: track ? { ...project.tracks, [run]: track } : tracks,
      mirroredRun: run,
    };
  };
}

/** Makes the opposite run this one's mirror image. What it showed is kept as one of its takes. */
export function mirrorRun(original: SideRun): Edit {
  const run = OPPOSITE_RUN[original];
  const restyle: Edit = (project) =>
    changeStyle(
      { of: 'row', row: rowOfAction(run) },
      () => project.rowStyles?.[rowOfAction(original)] ?? {},
    )(project);
  return inOrder(replaceRow(rowOfAction(run), reflect(run)), restyle);
}

/** With no drift allowed, it must be the same in every way. */
function isImage(project: Project, run: SideRun, driftPx: number): boolean {
  const { frames, track } = imageFor(project, run);
  const isAlike = (own: Frame | null, image: Frame | null): boolean =>
    own && image && driftPx > 0
      ? isEqual(own.art, image.art) &&
        own.placement.flipped === image.placement.flipped &&
        distanceBetween(own.placement, image.placement) <= driftPx
      : isEqual(own, image);
  return (
    isEqual(track, project.tracks[run]) &&
    framesOfRun(project, run).every((frame, at) => isAlike(frame, frames[at]))
  );
}

/** The edit, with a mirrored run following it, or set free by it. */
export function withMirrorFollowing(edit: Edit): Edit {
  return (before) => {
    const after = edit(before);
    const { mirroredRun: run, ...freed } = after;
    if (!run || run !== before.mirroredRun) return after;
    const [isEdited, isOriginalEdited] = [run, OPPOSITE_RUN[run]].map(
      (each) =>
        !isEqual(framesOfRun(before, each), framesOfRun(after, each)) ||
        !isEqual(before.tracks[each], after.tracks[each]),
    );
    if (!isEdited) return isOriginalEdited ? reflect(run)(after) : after;
    return isImage(after, run, isOriginalEdited ? MOST_DRIFT_PX : 0) ? after : freed;
  };
}
