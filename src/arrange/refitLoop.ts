import { clamp, isEqual, uniqBy } from 'es-toolkit';
import { actionOfRow, rowName, standardCells } from '../atlas/actions';
import { removeTrack, setFps } from '../atlas/edits/tracks';
import {
  inOrder,
  keyOf,
  type Background,
  type Edit,
  type Frame,
  type Loop,
  type Project,
  type Take,
} from '../atlas/project';
import { changeTake, takeOf } from '../atlas/takes';
import { MOST_FPS } from '../atlas/timing';
import { present } from '../helpers/lists';
import { greatest, roundTo, smallest } from '../helpers/numbers';
import type { Destination } from '../import/frameNames';
import { decodedIn, takesIn, type ReadTake } from '../import/take';
import { msg, Problem } from '../messages';
import { lengthMs, type Span } from '../motion/loopFitter';
import type { PoseRow } from '../motion/steady/poses';
import { spanFor } from './fitClip';
import { layOut } from './layOut';
import { cellsOfDestination, groupOf } from './mapping';
import type { RereadTools } from './tools';

/** The frames of a row that come from the clip that its first frame does. None if it was not taken from one. */
export function clipFramesIn({ cells }: Project, row: number): Frame[] {
  const frames = present(cellsOfDestination(destinationOfRow(row)).map((cell) => cells[cell]));
  return frames.filter(
    ({ take, art, madeUp }) => take === frames[0].take && art.page !== undefined && !madeUp,
  );
}

const destinationOfRow = (row: number): Destination => (actionOfRow(row) ? { row } : 'looks');

/** The background that the artist gave the row's clip, if they did. */
export function chosenBackground(project: Project, row: number): Background | undefined {
  const frames = clipFramesIn(project, row);
  const stored = frames.length > 0 ? takeOf(project, frames[0].take)?.loop : undefined;
  if (stored) return stored.background;
  const backgrounds = uniqBy(present(frames.map(({ art }) => art.background)), keyOf);
  return backgrounds.length === 1 ? backgrounds[0] : undefined;
}

/** Every figure of a take that is a clip. Without `background`, each frame's is worked out as it was at import. */
export async function readClipAgain(
  take: Take,
  background: Background | undefined,
  { jobs, sources, compositor }: RereadTools,
): Promise<ReadTake | undefined> {
  const [{ source, edition, name }] = take.pictures;
  const reading = await jobs.readPicture(await sources.bytes(source), name, { edition, background });
  if (reading.kind !== 'clip') return undefined;
  compositor.prime(decodedIn(reading));
  const [read] = takesIn(name, { ...reading, tags: take.pages ? [{ name: '', pages: take.pages }] : [] });
  return (
    read && { ...read, id: take.id, lines: [read.lines[0].map((figure) => ({ ...figure, name: take.name }))] }
  );
}

export const bestSpan = (clip: ReadTake, row: number): Span => spanFor(clip.lines[0], destinationOfRow(row));

/** The span that the row plays: the one stored or proposed if its frames lie in that, and else just theirs. */
export function currentSpan(project: Project, row: number, clip: ReadTake): Span {
  const [[figures], frames] = [clip.lines, clipFramesIn(project, row)];
  const pages = figures.map(({ art }) => art.page);
  const holdsRow = ([from, to]: Span): boolean =>
    to <= pages.length && frames.every(({ art }) => pages.slice(from, to).includes(art.page));
  const positions = frames.map(({ art }) => pages.indexOf(art.page)).filter((at) => at >= 0);
  const best = bestSpan(clip, row);
  const known = present([takeOf(project, frames[0]?.take)?.loop?.span, best]).find(holdsRow);
  return known ?? (positions.length > 0 ? [smallest(positions), greatest(positions) + 1] : best);
}

/** Fills the row from another span of its clip. It keeps its size, unless the background changes what is measured. */
export function refitLoop(row: number, clip: ReadTake, loop: Loop, standing: PoseRow | undefined): Edit {
  const [action, [figures]] = [actionOfRow(row), clip.lines];
  return (project) => {
    const [first] = clipFramesIn(project, row);
    if (!first || first.take !== clip.id) throw new Problem(msg('loop.rowChanged', { row: rowName(row) }));
    const keptScale =
      isEqual(loop.background, chosenBackground(project, row)) && standing
        ? first.placement.scale
        : undefined;
    const group = { ...groupOf({ take: clip }, destinationOfRow(row)), span: loop.span, keptScale };
    const fitted = layOut(project, [group], standing).project;
    // The clip's other frames are still here, in the fitter, so they need not fill the tray.
    const tray = fitted.tray.filter((frame) => frame.take !== first.take || frame.art.touches);
    const recorded = changeTake(first.take, (take) => ({ ...take, loop }))({ ...fitted, tray });
    if (!action) return recorded;
    if (!loop.keepsSpeed)
      return takeOf(project, first.take)?.loop?.keepsSpeed ? removeTrack(action)(recorded) : recorded;
    const cycleMs = lengthMs(present(figures.slice(...loop.span).map(({ motion }) => motion)));
    const fps = clamp(roundTo((1000 * standardCells(row).length) / cycleMs, 2), 0.1, MOST_FPS);
    return inOrder(removeTrack(action), setFps(action, fps))(recorded);
  };
}
