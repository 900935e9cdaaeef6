// Applies the artist's changes to how a picture was cut. Retouches, and frames used elsewhere, are kept.
import { difference, median, pick, range } from 'es-toolkit';
import { keepInTray, mapFrames } from '../atlas/edits/cells';
import { withCut } from '../atlas/edits/retouch';
import { ROWS } from '../atlas/grid';
import { inOrder, type Art, type Cutting, type Frame, type Project, type RowChoice } from '../atlas/project';
import { extraRowsOf } from '../atlas/rows';
import { isFrom, pictureAt, setCutting, type PictureRef } from '../atlas/takes';
import { CUT_PADDING_PX } from '../cutout/figures/cutFigure';
import { leastBy, present } from '../helpers/lists';
import { takeIn } from '../import/cargo';
import { cargoOf, takesIn, type ReadTake } from '../import/take';
import { msg, Problem } from '../messages';
import { areaOf, encloses, inset, intersection, sameRect, unionOf } from '../pixels/geometry';
import type { Rect } from '../pixels/pixels';
import { carryEdits, isWorkedOn, withEditsOf } from './carryEdits';
import { layOut, type LaidOut } from './layOut';
import { cellsOfDestination, chosenMapping, destinationOfChoice, type Group, type Mapping } from './mapping';
import { readAgain, type RereadTools } from './tools';

type Line = Cutting['lines'][number];

const isCutBy = (frame: Frame, ref: PictureRef, box: Rect): boolean =>
  isFrom(frame, ref) &&
  encloses(frame.art.crop, box) &&
  encloses(inset(box, -CUT_PADDING_PX), frame.art.crop);

const cellsOfChoice = (choice: RowChoice): number[] => cellsOfDestination(destinationOfChoice(choice));

/** The picture's cuts, with each line going to the row that its frames are in now. */
export function currentCutting(project: Project, ref: PictureRef): Cutting | undefined {
  const [{ cells }, cutting] = [project, pictureAt(project, ref)?.cutting];
  const whereNow = ({ to, boxes }: Line): RowChoice => {
    const countIn = (choice: RowChoice): number =>
      cellsOfChoice(choice).filter((cell) =>
        boxes.some((box) => cells[cell] && isCutBy(cells[cell], ref, box)),
      ).length;
    const best = leastBy([to, ...range(ROWS[2]), ...extraRowsOf(project)], (choice) => -countIn(choice));
    return countIn(to) > 0 ? to : countIn(best) > 1 ? best : 'tray';
  };
  return cutting && { ...cutting, lines: cutting.lines.map((line) => ({ ...line, to: whereNow(line) })) };
}

/** A line that keeps its count and its row is changed in place. Any other is placed afresh. */
export async function recut(
  project: Project,
  ref: PictureRef,
  cutting: Cutting,
  tools: RereadTools,
): Promise<LaidOut> {
  const picture = pictureAt(project, ref);
  if (!picture) return { project, notes: [] };
  const { lines } = cutting;
  const before = currentCutting(project, ref)?.lines ?? [];
  const reading = await readAgain(picture, cutting, tools);
  takeIn(cargoOf(reading), tools);
  const takes = takesIn(picture.name, reading).map((take) => ({
    ...take,
    pictures: take.pictures.map((each) => ({ ...pick(picture, ['fullSize']), ...each })),
  }));
  if (takes.length === 0) throw new Problem(msg('cuts.nothingLeft', { file: picture.name }));
  const figures = takes[0].lines;

  const isKept = (at: number): boolean =>
    lines.length === before.length &&
    lines[at].to === before[at].to &&
    figures[at].length === before[at].boxes.length;
  const newArtOf = (frame: Frame): Art | undefined =>
    before.flatMap(({ boxes }, line) =>
      isKept(line)
        ? boxes.flatMap((box, at) => (isCutBy(frame, ref, box) ? [figures[line][at].art] : []))
        : [],
    )[0];
  const everyArt = figures.flat().map(({ art }) => art);
  const changed = mapFrames((frame) => {
    if (!isFrom(frame, ref)) return frame;
    const cut = newArtOf(frame) ?? everyArt.find(({ crop }) => sameRect(crop, frame.art.crop));
    return cut ? withCut(frame, cut) : frame;
  })(project);
  const redone = before.filter((_, at) => !isKept(at));
  const isOwn = (frame: Frame): boolean =>
    redone.some(({ boxes }) => boxes.some((box) => isCutBy(frame, ref, box)));
  const take: ReadTake = {
    ...takes[0],
    id: ref.take,
    kind: 'figures',
    lines: figures.map((line, at) => (isKept(at) ? [] : line)),
  };
  const arranged = await layOutAgain(
    changed,
    redone,
    chosenMapping(
      take,
      lines.map(({ to }) => to),
    ),
    isOwn,
    tools,
  );
  const recorded = {
    ...cutting,
    lines: reading.boxes
      .map((boxes, at) => ({ to: lines[at].to, boxes }))
      .filter(({ boxes }) => boxes.length > 0),
  };
  return { project: setCutting(ref, recorded)(arranged.project), notes: arranged.notes };
}

/** Two cuts that share this much of what they cover are of one pose. */
const SAME_POSE = 0.8;

function isSamePose({ art: a }: Pick<Frame, 'art'>, { art: b }: Pick<Frame, 'art'>): boolean {
  const shared = a.source === b.source && intersection(a.crop, b.crop);
  return !!shared && areaOf(shared) >= SAME_POSE * areaOf(unionOf([a.crop, b.crop]));
}

/** Takes away the frames of the `redone` lines, and lays `mapping` out in their place with their edits. */
async function layOutAgain(
  project: Project,
  redone: readonly Line[],
  mapping: Mapping,
  isOwn: (frame: Frame) => boolean,
  tools: RereadTools,
): Promise<LaidOut> {
  const vacated = redone.flatMap(({ to }) => cellsOfChoice(to));
  const ownIn = (cells: readonly number[]): Frame[] =>
    present(cells.map((cell) => project.cells[cell])).filter(isOwn);
  const shelved = project.shelf.filter(({ frames }) => present(frames).every(isOwn));
  const removed = [
    ...ownIn(vacated),
    ...[...project.tray, ...present(shelved.flatMap(({ frames }) => frames))].filter(isOwn),
  ];
  const groups = mapping.map((group): Group => {
    // One of a row's other takes stays that.
    if (!group.destination) return { keptFor: shelved.length === 1 ? shelved[0].row : undefined, ...group };
    const stayers = ownIn(cellsOfDestination(group.destination)).filter((old) =>
      group.figures.some((figure) => isSamePose(old, figure)),
    );
    return stayers.length > 0
      ? { ...group, keptScale: median(stayers.map(({ placement }) => placement.scale)) }
      : group;
  });
  const kept = groups.filter(({ keptScale }) => keptScale);
  const keptCells = kept.flatMap(({ destination }) => cellsOfDestination(destination));
  const isTakenUp = (frame: Frame, cell: number): boolean =>
    keptCells.includes(cell) || (vacated.includes(cell) && isOwn(frame));
  const cleared = {
    ...project,
    cells: project.cells.map((frame, cell) => (frame && isTakenUp(frame, cell) ? null : frame)),
    tray: project.tray.filter((frame) => !isOwn(frame)),
    shelf: difference(project.shelf, shelved),
  };
  const arranged = kept.reduce(
    ({ project: laid, notes }, { destination, figures }) => {
      const isNoneNew = figures.every((figure) => removed.some((old) => isSamePose(old, figure)));
      const knownArt = isNoneNew ? figures.map(({ art }) => art) : undefined;
      const carried = carryEdits(project, laid, cellsOfDestination(destination), {
        isOwn,
        isSamePose,
        knownArt,
      });
      return { project: carried.project, notes: [...notes, ...carried.notes] };
    },
    await layOut(cleared, groups, tools),
  );

  const fresh = new Set(mapping.flatMap(({ figures }) => figures.map(({ art }) => art)));
  const workedOn = removed.filter(isWorkedOn);
  const ancestorOf = (frame: Frame, among: readonly Frame[]): Frame | undefined =>
    fresh.has(frame.art) ? among.find((old) => isSamePose(old, frame)) : undefined;
  const inherit = mapFrames((frame) => {
    const old = ancestorOf(frame, [...workedOn, ...removed]);
    return old ? withEditsOf(old, frame) : frame;
  });
  const tray = arranged.project.tray.map((frame) => {
    const old = ancestorOf(
      frame,
      workedOn.filter((each) => project.tray.includes(each)),
    );
    return old ? withCut(old, frame.art) : frame;
  });
  const orphans = workedOn.filter((old) => ![...fresh].some((art) => isSamePose(old, { art })));
  return { ...arranged, project: inOrder(inherit, keepInTray(orphans))({ ...arranged.project, tray }) };
}

export interface CuttingDraft {
  readonly cutting: Cutting;
  /** Where the picture's lines were when the draft was made. */
  readonly rows: readonly RowChoice[];
}

/** A line that the artist did not move follows its frames, which a later drop may have sent elsewhere. */
export function rebased({ cutting, rows }: CuttingDraft, current: Cutting): Cutting {
  const whereNow = (to: RowChoice): RowChoice =>
    to === 'tray' ? to : (current.lines[rows.indexOf(to)]?.to ?? to);
  return { ...cutting, lines: cutting.lines.map((line) => ({ ...line, to: whereNow(line.to) })) };
}
