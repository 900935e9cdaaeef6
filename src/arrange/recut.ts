// Applies the artist's changes to how a picture was cut. Retouches, and frames used elsewhere, are kept.
import { range } from 'es-toolkit';
import { keepInTray, mapFrames } from '../atlas/edits/cells';
import { moved } from '../atlas/edits/placement';
import { toCellPoint } from '../atlas/frameSpace';
import { ROWS } from '../atlas/grid';
import {
  inOrder,
  type Art,
  type Cutting,
  type Frame,
  type Project,
  type RowChoice,
  type SourceId,
} from '../atlas/project';
import { CUT_PADDING_PX } from '../cutout/figures/cutFigure';
import { bytesOf } from '../helpers/bytes';
import { leastBy, present } from '../helpers/lists';
import type { ImportContext, Imported } from '../import/context';
import { looseArtOf, type Take } from '../import/readTakes';
import { msg, Problem } from '../messages';
import { standingRow } from '../motion/steady/makeSteady';
import { encloses, inset, sameRect } from '../pixels/geometry';
import type { Rect } from '../pixels/pixels';
import { arrangeArt } from './arrangeArt';
import { cellsOfDestination, destinationOfChoice } from './groups';

type Line = Cutting['lines'][number];

/** Whether the frame was cut by this box. */
const isCutBy = ({ art }: Frame, id: SourceId, box: Rect): boolean =>
  art.source === id && encloses(art.crop, box) && encloses(inset(box, -CUT_PADDING_PX), art.crop);

const cellsOfChoice = (choice: RowChoice): number[] => cellsOfDestination(destinationOfChoice(choice));

/** The picture's cuts, with each line going to the row that its frames are in now. */
export function currentCutting({ sources, cells }: Project, id: SourceId): Cutting | undefined {
  const { cutting } = sources[id];
  const whereNow = ({ to, boxes }: Line): RowChoice => {
    const countIn = (choice: RowChoice): number =>
      cellsOfChoice(choice).filter((cell) =>
        boxes.some((box) => cells[cell] && isCutBy(cells[cell], id, box)),
      ).length;
    const best = leastBy([to, ...range(ROWS[2])], (choice) => -countIn(choice));
    return countIn(to) > 0 ? to : countIn(best) > 1 ? best : 'tray';
  };
  return cutting && { ...cutting, lines: cutting.lines.map((line) => ({ ...line, to: whereNow(line) })) };
}

/** The frame with other art from the same source, every pixel staying where it is in the cell. */
function withCut(frame: Frame, art: Art): Frame {
  const next = { ...frame, art: { ...frame.art, without: undefined, ...art } };
  const [from, to] = [toCellPoint(next, art.crop), toCellPoint(frame, art.crop)];
  return moved(next, to.x - from.x, to.y - from.y);
}

/** A line that keeps its count and its row is changed in place. Any other is placed afresh. */
export async function recut(
  project: Project,
  id: SourceId,
  cutting: Cutting,
  { jobs, compositor }: ImportContext,
): Promise<Imported> {
  const source = project.sources[id];
  const { background, lines } = cutting;
  const before = currentCutting(project, id)?.lines ?? [];
  const reading = await jobs.readStill(await bytesOf(compositor.source(id)), source.name, {
    background,
    boxes: lines.map(({ boxes }) => boxes),
  });
  const { takes, sources } = looseArtOf(source.name, reading, compositor);
  if (takes.length === 0) throw new Problem(msg('cuts.nothingLeft', { file: source.name }));
  const figures = takes[0].lines;

  const isKept = (at: number): boolean =>
    lines.length === before.length &&
    lines[at].to === before[at].to &&
    figures[at].length === before[at].boxes.length;
  const newArtOf = (frame: Frame): Art | undefined =>
    before.flatMap(({ boxes }, line) =>
      isKept(line)
        ? boxes.flatMap((box, at) => (isCutBy(frame, id, box) ? [figures[line][at].art] : []))
        : [],
    )[0];
  const changed = mapFrames((frame) =>
    frame.art.source === id ? withCut(frame, newArtOf(frame) ?? { ...frame.art, background }) : frame,
  )(project);

  const redone = before.filter((_, at) => !isKept(at));
  const isRedone = (frame: Frame): boolean =>
    redone.some(({ boxes }) => boxes.some((box) => isCutBy(frame, id, box)));
  const vacated = redone.flatMap(({ to }) => cellsOfChoice(to));
  const removed = [...present(vacated.map((cell) => changed.cells[cell])), ...changed.tray].filter(isRedone);
  const cleared = {
    ...changed,
    cells: changed.cells.map((frame, cell) =>
      frame && vacated.includes(cell) && isRedone(frame) ? null : frame,
    ),
    tray: changed.tray.filter((frame) => !isRedone(frame)),
  };
  const take: Take = {
    ...takes[0],
    kind: 'figures',
    lines: figures.map((line, at) => (isKept(at) ? [] : line)),
    choices: lines.map(({ to }) => to),
  };
  const arranged = arrangeArt(
    cleared,
    { takes: [take], sources, notes: [] },
    standingRow(await compositor.renderSheet(cleared)),
  );

  const retouched = removed.filter(({ art }) => art.touches);
  const fresh = take.lines.flat().map(({ art }) => art);
  const heirOf = ({ art }: Frame): Art | undefined => fresh.find(({ crop }) => sameRect(crop, art.crop));
  const inherit = mapFrames((frame) => {
    const { touches, margin } = retouched.find((old) => heirOf(old) === frame.art)?.art ?? {};
    return touches ? withCut(frame, { ...frame.art, touches, margin }) : frame;
  });
  const recorded = {
    background,
    lines: reading.boxes
      .map((boxes, at) => ({ to: lines[at].to, boxes }))
      .filter(({ boxes }) => boxes.length > 0),
  };
  const result = inOrder(inherit, keepInTray(retouched.filter((old) => !heirOf(old))))(arranged.project);
  return {
    project: { ...result, sources: { ...result.sources, [id]: { ...source, cutting: recorded } } },
    notes: arranged.notes,
  };
}
