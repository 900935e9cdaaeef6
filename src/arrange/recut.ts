// Applies the artist's changes to how a picture was cut. Retouches, and frames used elsewhere, are kept.
import { difference, pick, range } from 'es-toolkit';
import { keepInTray, mapFrames } from '../atlas/edits/cells';
import { withCut } from '../atlas/edits/retouch';
import { ROWS } from '../atlas/grid';
import { inOrder, type Art, type Cutting, type Frame, type Project, type RowChoice } from '../atlas/project';
import { isFrom, pictureAt, setCutting, type PictureRef } from '../atlas/takes';
import { CUT_PADDING_PX } from '../cutout/figures/cutFigure';
import { leastBy, present } from '../helpers/lists';
import { takeIn } from '../import/cargo';
import { cargoOf, takesIn, type ReadTake } from '../import/take';
import { msg, Problem } from '../messages';
import { encloses, inset, sameRect } from '../pixels/geometry';
import type { Rect } from '../pixels/pixels';
import { layOut, type LaidOut } from './layOut';
import { cellsOfDestination, chosenMapping, destinationOfChoice } from './mapping';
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
    const best = leastBy([to, ...range(ROWS[2])], (choice) => -countIn(choice));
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
  const takes = takesIn(picture.name, reading);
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
  const isRedone = (frame: Frame): boolean =>
    redone.some(({ boxes }) => boxes.some((box) => isCutBy(frame, ref, box)));
  const vacated = redone.flatMap(({ to }) => cellsOfChoice(to));
  const shelved = changed.shelf.filter(({ frames }) => present(frames).every(isRedone));
  const removed = [
    ...present(vacated.map((cell) => changed.cells[cell])),
    ...changed.tray,
    ...present(shelved.flatMap(({ frames }) => frames)),
  ].filter(isRedone);
  const cleared = {
    ...changed,
    cells: changed.cells.map((frame, cell) =>
      frame && vacated.includes(cell) && isRedone(frame) ? null : frame,
    ),
    tray: changed.tray.filter((frame) => !isRedone(frame)),
    shelf: difference(changed.shelf, shelved),
  };
  const take: ReadTake = {
    ...takes[0],
    id: ref.take,
    kind: 'figures',
    lines: figures.map((line, at) => (isKept(at) ? [] : line)),
  };
  const arranged = await layOut(
    cleared,
    chosenMapping(
      take,
      lines.map(({ to }) => to),
    ).map((group) =>
      // One of a row's other takes stays that.
      group.destination ? group : { keptFor: shelved.length === 1 ? shelved[0].row : undefined, ...group },
    ),
    tools,
  );

  const retouched = removed.filter(({ art }) => art.touches);
  const fresh = take.lines.flat().map(({ art }) => art);
  const heirOf = ({ art }: Frame): Art | undefined => fresh.find(({ crop }) => sameRect(crop, art.crop));
  const inherit = mapFrames((frame) => {
    const old = [...retouched, ...removed].find((each) => heirOf(each) === frame.art);
    const [{ touches, margin }, heir] = [
      old?.art ?? frame.art,
      { ...frame, ...(old && pick(old, ['style', 'matches', 'pins'])) },
    ];
    return touches ? withCut(heir, { ...frame.art, touches, margin }) : heir;
  });
  const recorded = {
    ...cutting,
    lines: reading.boxes
      .map((boxes, at) => ({ to: lines[at].to, boxes }))
      .filter(({ boxes }) => boxes.length > 0),
  };
  const result = inOrder(inherit, keepInTray(retouched.filter((old) => !heirOf(old))))(arranged.project);
  return {
    project: setCutting(ref, recorded)(result),
    notes: arranged.notes,
  };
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
