import { clamp, isEqual, uniqBy } from 'es-toolkit';
import { actionOfRow, isLookRow, standardCells } from '../atlas/actions';
import { keepInTray, moveToTray } from '../atlas/edits/cells';
import { withCut } from '../atlas/edits/retouch';
import { removeTrack, setFps } from '../atlas/edits/tracks';
import {
  inOrder,
  keyOf,
  type Background,
  type Edit,
  type Frame,
  type Loop,
  type Project,
  type SourceId,
  type Take,
} from '../atlas/project';
import { rowName } from '../atlas/rows';
import { changeTake, takeOf, withoutDoubt } from '../atlas/takes';
import { defaultTrack, LEAST_FPS, MOST_FPS } from '../atlas/timing';
import type { Figure } from '../cutout/figure';
import { present } from '../helpers/lists';
import { greatest, roundTo, smallest } from '../helpers/numbers';
import { askingModelIfWanted } from '../import/askModel';
import { takeIn } from '../import/cargo';
import type { Destination } from '../import/frameNames';
import { cargoOf, takesIn, type ReadTake } from '../import/take';
import { msg, Problem } from '../messages';
import { lengthMs, type Span } from '../motion/loopFitter';
import { areaOf } from '../pixels/geometry';
import { carryEdits, isWorkedOn } from './carryEdits';
import { spanFor } from './fitClip';
import { layOut, type LaidOut, type LayingTools } from './layOut';
import { cellsOfDestination, groupOf } from './mapping';
import type { RereadTools } from './tools';

/** The frames of a row that come from the clip that its first frame does. None if it was not taken from one. */
export function clipFramesIn({ cells }: Project, row: number): Frame[] {
  const frames = present(cellsOfDestination(destinationOfRow(row)).map((cell) => cells[cell]));
  return frames.filter(
    ({ take, art, madeUp }) => take === frames[0].take && art.page !== undefined && !madeUp,
  );
}

const destinationOfRow = (row: number): Destination => (isLookRow(row) ? 'looks' : { row });

function storedLoop(project: Project, row: number): Loop | undefined {
  const [first] = clipFramesIn(project, row);
  return first && takeOf(project, first.take)?.loops?.find((loop) => loop.row === row);
}

/** The background and the speed that the row has now. */
export function loopSettings(project: Project, row: number): Omit<Loop, 'span'> {
  const stored = storedLoop(project, row);
  const backgrounds = uniqBy(present(clipFramesIn(project, row).map(({ art }) => art.background)), keyOf);
  const background = stored ? stored.background : backgrounds.length === 1 ? backgrounds[0] : undefined;
  return { row, background, keepsSpeed: !!stored?.keepsSpeed };
}

/** Every figure of a take that is a clip. Without `background`, each frame's is worked out as it was at import. `hold` hears of new blobs, which no project refers to yet. */
export async function readClipAgain(
  take: Take,
  background: Background | undefined,
  tools: RereadTools,
  hold?: (blobs: SourceId[]) => void,
): Promise<ReadTake | undefined> {
  const [{ source, name }] = take.pictures;
  const bytes = await tools.sources.bytes(source);
  const { reading } = await askingModelIfWanted(
    name,
    (again) => tools.jobs.readPicture(bytes, name, { background, ...again }),
    tools,
  );
  if (reading.kind !== 'clip') return undefined;
  hold?.([...reading.blobs.keys()]);
  takeIn(cargoOf(reading), tools);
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
  const known = present([storedLoop(project, row)?.span, best]).find(holdsRow);
  return known ?? (positions.length > 0 ? [smallest(positions), greatest(positions) + 1] : best);
}

/** A background that changes a frame's outline by more than this share has uncovered another figure. */
const SAME_FIGURE = 0.2;

/** Fills a row from another span of its clip, at the size and facing that it has. */
export async function refitLoop(
  project: Project,
  clip: ReadTake,
  loop: Loop,
  tools: LayingTools,
): Promise<LaidOut> {
  const [{ row }, [figures]] = [loop, clip.lines];
  const [first] = clipFramesIn(project, row);
  if (!first || first.take !== clip.id)
    throw new Problem(msg('loop.rowChanged', { row: rowName(project, row) }));
  // The artist has now seen the clip, whether or not anything changes.
  const isDoubted = takeOf(project, first.take)?.pictures.some(({ doubt }) => doubt);
  const seen = isDoubted
    ? changeTake(first.take, (take) => ({ ...take, pictures: take.pictures.map(withoutDoubt) }))
    : inOrder();
  if (isEqual(loop, { ...loopSettings(project, row), span: currentSpan(project, row, clip) }))
    return { project: seen(project), notes: [] };
  const again = figures.find(({ art }) => art.page === first.art.page)?.art;
  const isSame =
    !!again && Math.abs(Math.sqrt(areaOf(again.crop) / areaOf(first.art.crop)) - 1) <= SAME_FIGURE;
  const destination = destinationOfRow(row);
  const group = {
    ...groupOf({ take: clip }, destination),
    span: loop.span,
    keptScale: isSame ? first.placement.scale : undefined,
  };
  const cells = cellsOfDestination(destination);
  // It is the same take, so the row keeps no copy of it.
  const { project: fitted } = await layOut(moveToTray(cells)(project), [group], tools, project);
  const isOwn = ({ take, art, madeUp }: Frame): boolean =>
    take === clip.id && art.page !== undefined && !madeUp;
  const lineage = {
    isOwn,
    isSamePose: (old: Frame, fresh: Frame) =>
      isSame && isOwn(old) && isOwn(fresh) && old.art.page === fresh.art.page,
    knownArt: isEqual(loop.span, currentSpan(project, row, clip)) ? figures.map(({ art }) => art) : undefined,
  };
  const carried = carryEdits(project, { ...fitted, tray: project.tray }, cells, lineage);
  const shown = present(cells.map((cell) => carried.project.cells[cell])).filter(isOwn);
  const cutAgain = (frame: Frame): Frame =>
    present([isOwn(frame) && figures.find(({ art }) => art.page === frame.art.page)]).map(({ art }) =>
      withCut(frame, art),
    )[0] ?? frame;
  // The tray gives the row what it now shows, and takes what it no longer does.
  const traded: Edit = (next) => {
    const isShown = (frame: Frame): boolean =>
      isOwn(frame) && shown.some(({ art }) => art.page === frame.art.page);
    const isRecut = isSame && !isEqual(loop.background, loopSettings(project, row).background);
    const tray = next.tray.filter((frame) => isWorkedOn(frame) || !isShown(frame));
    const left = keepInTray(clipFramesIn(project, row).filter((frame) => !isShown(frame)))({ ...next, tray });
    return isRecut ? { ...left, tray: left.tray.map(cutAgain) } : left;
  };
  const finish = inOrder(
    traded,
    seen,
    changeTake(first.take, ({ loops = [], ...take }) => ({
      ...take,
      loops: [...loops.filter((each) => each.row !== row), loop],
    })),
    timing(figures, loop, !!storedLoop(project, row)?.keepsSpeed),
  );
  return { project: finish(carried.project), notes: carried.notes };
}

function timing(figures: readonly Figure[], { row, span, keepsSpeed }: Loop, keptSpeed: boolean): Edit {
  const action = actionOfRow(row);
  if (!action || !(keepsSpeed || keptSpeed)) return inOrder();
  if (keepsSpeed) {
    const cycleMs = lengthMs(present(figures.slice(...span).map(({ motion }) => motion)));
    return setFps(row, clamp(roundTo((1000 * standardCells(row).length) / cycleMs, 2), LEAST_FPS, MOST_FPS));
  }
  return (project) =>
    isEqual(project.tracks[action]?.frames ?? standardCells(row), standardCells(row))
      ? removeTrack(action)(project)
      : setFps(row, defaultTrack(action).fps)(project);
}
