// Gives each figure its placement, in the way that suits how it came. It works in the cell, and takes the fit off last.
import { partition } from 'es-toolkit';
import { isAirborne } from '../atlas/actions';
import { fitOf, outOfFit, type Fit } from '../atlas/fit';
import { CELL, sheetSize } from '../atlas/grid';
import type { Placement, Project, Recipe } from '../atlas/project';
import { cropOnCanvas, type Figure } from '../cutout/figure';
import { fittedShape } from '../cutout/shape';
import { present } from '../helpers/lists';
import { greatestCommonDivisor, roundTo, smallest } from '../helpers/numbers';
import { msg, type Message } from '../messages';
import { scalingWithin } from '../motion/fitScale';
import { fillsCellExactly, placeKeepingOffsets, type FigureRow } from '../motion/keepOffsets';
import { placeSteadily, type Steadied } from '../motion/steady/placeSteadily';
import type { Chosen, PoseRow } from '../motion/steady/poses';
import type { Size } from '../pixels/pixels';
import { picksOf } from './fitClip';
import { actionOfGroup, cellsOfDestination, isExtraGroup, rowIn, type Group } from './mapping';

/** For each frame of a group: which of its figures it shows, and where. The first ones fill its destination's cells. */
interface Placings {
  readonly frames: readonly (readonly [figure: number, placement: Placement])[];
  readonly playedCount: number;
  /** Undefined where the artist has placed it all. */
  readonly chosen?: Chosen;
}

interface Setting {
  readonly fit: Project['fit'];
  readonly baselineY: number;
  /** The open pet's own size, for new rows to match. */
  readonly standing: PoseRow | undefined;
  /** The canvases that the pet's frames were drawn on, each with the scale that they have. */
  readonly canvases: readonly (Size & { readonly scale: number })[];
}

/** A longer clip's other frames stay in the loop fitter. */
const MOST_CLIP_FRAMES_IN_TRAY = 120;

const sizeKey = ({ width, height }: Size): string => `${width}×${height}`;

interface Queue {
  readonly figures: readonly Figure[];
  readonly playedCount: number;
}

const queues = new WeakMap<Group, Queue>();

/** The figures for the destination's cells, with holds, followed by those that were sampled out. */
function queueOf(group: Group): Queue {
  const known = queues.get(group);
  if (known) return known;
  const { figures, kind } = group;
  const played = kind === 'grid' ? figures : picksOf(group).map((at) => figures[at]);
  const isListed = kind !== 'clip' || played.length === 0 || figures.length <= MOST_CLIP_FRAMES_IN_TRAY;
  const queue = {
    figures: [...played, ...figures.filter((figure) => isListed && !played.includes(figure))],
    playedCount: played.length,
  };
  queues.set(group, queue);
  return queue;
}

/** A frame that was saved at its source's size has the shape of its cell, and its name says which. */
const isEnlargedCell = ({ figures, destination }: Group): boolean =>
  cellsOfDestination(destination).length === 1 &&
  figures.every(
    (figure) =>
      !fillsCellExactly(figure) &&
      !figure.art.background?.key &&
      Math.abs((figure.canvas.width * CELL.height) / CELL.width - figure.canvas.height) < 1.1,
  );

/** A job. */
export function placeGroups(
  all: readonly Group[],
  setting: Setting,
): { placed: Placings[]; notes: Message[] } {
  const [inCells, groups] = partition(
    all,
    (group) =>
      group.kind === 'cells' ||
      isEnlargedCell(group) ||
      (isExtraGroup(group) && group.figures.every(fillsCellExactly)),
  );
  const hasFigures = groups.some(
    ({ kind, destination }) => (kind === 'figures' || kind === 'clip') && destination,
  );
  const scales = scalesByCanvas(setting);
  const sharesCanvas = ({ canvas, art }: Figure): boolean =>
    scales.has(sizeKey(canvas)) && !art.background?.key;
  // Loose poses are matched to the strips that they come with, or to an open pet that was not drawn on their canvas.
  const isMatched = ({ figures, destination }: Group): boolean =>
    (hasFigures && (figures.length === 1 || !!destination)) ||
    (!!setting.standing && !figures.every(sharesCanvas));
  const isSteadied = (group: Group): boolean =>
    group.kind === 'frame'
      ? !group.figures.every(fillsCellExactly) && isMatched(group)
      : group.kind === 'figures' || group.kind === 'clip';
  const frames = new Map<Group, Recipe[]>();
  const notes = [
    ...placeAsDrawn(
      groups.filter((group) => group.kind === 'frame' && !isSteadied(group)),
      setting,
      frames,
    ),
    ...placeAfresh(groups.filter(isSteadied), setting, frames),
    ...placeOnGrid(
      groups.filter(({ kind }) => kind === 'grid'),
      frames,
    ),
  ];
  for (const group of inCells) frames.set(group, queueOf(group).figures.map(inItsCell));
  const chosenFor = (group: Group): Chosen | undefined => {
    if (group.keptScale || !groups.includes(group) || group.kind === 'grid') return undefined;
    if (!isSteadied(group)) return group.figures.every(fillsCellExactly) ? undefined : 'ground';
    return group.kind === 'figures' && group.figures.some(({ block }) => block === null) ? 'size' : 'places';
  };
  const placed = all.map((group) => {
    const { figures, playedCount } = queueOf(group);
    const own = (frames.get(group) ?? []).map(
      (recipe, at) => [group.figures.indexOf(figures[at]), outOfFit(recipe, setting.fit).placement] as const,
    );
    return { frames: own, playedCount, chosen: chosenFor(group) };
  });
  return { placed, notes };
}

const scalesByCanvas = ({ canvases }: Setting): Map<string, number> =>
  new Map(canvases.map((canvas) => [sizeKey(canvas), canvas.scale]));

function placeOnGrid(groups: readonly Group[], frames: Map<Group, Recipe[]>): Message[] {
  if (groups.length === 0) return [];
  const { canvas, name: file } = groups[0].figures[0];
  const scale = sheetSize(1).width / canvas.width;
  const crisp =
    Number.isInteger(scale) && groups.every(({ figures }) => figures.every(({ block }) => block !== null));
  for (const group of groups) {
    frames.set(
      group,
      group.figures.map((figure, column) =>
        frameAt(figure, { scale, x: -column * CELL.width, y: -(rowIn(group) ?? 0) * CELL.height }, crisp),
      ),
    );
  }
  return scale === 1 ? [] : [msg('note.scaledSheet', { file, percent: Math.round(100 / scale) })];
}

/** Pixel art that was drawn large stays crisp, if its blocks come out as whole pixels. */
function inItsCell(figure: Figure): Recipe {
  const scale = CELL.width / figure.canvas.width;
  return frameAt(
    figure,
    { scale, x: 0, y: 0 },
    figure.block !== null && Number.isInteger(figure.block * scale),
  );
}

function frameAt(figure: Figure, { scale, x, y }: Fit, crisp: boolean): Recipe {
  const [{ name, art }, corner] = [figure, cropOnCanvas(figure)];
  const settle = (value: number): number => (crisp ? Math.round(value) : roundTo(value, 4));
  return {
    name,
    art,
    placement: {
      x: settle(x + corner.x * scale),
      y: settle(y + corner.y * scale),
      scale: roundTo(scale, 9),
      flipped: false,
      crisp,
    },
  };
}

function placeAfresh(groups: readonly Group[], setting: Setting, frames: Map<Group, Recipe[]>): Message[] {
  const [onSheet, inTray] = [
    groups.filter(({ destination }) => destination),
    groups.filter(({ destination }) => !destination),
  ];
  const rowOfGroup = (group: Group): PoseRow => {
    const { figures, playedCount } = queueOf(group);
    const canvas = sizeKey(figures[0].canvas);
    const isSequence =
      group.kind === 'frame' &&
      figures.length > 1 &&
      figures.every((figure) => sizeKey(figure.canvas) === canvas);
    const isRegistered = group.kind === 'clip' || isSequence;
    return {
      action: actionOfGroup(group),
      isExtra: isExtraGroup(group),
      poses: isSequence ? figures.map(({ shape }) => ({ shape, line: canvas })) : figures,
      playedCount: playedCount || figures.length,
      drawnWith: isRegistered ? canvas : figures[0].art.source,
      isRegistered,
      keptScale: group.keptScale && group.keptScale * fitOf(setting).scale,
    };
  };
  const place = (some: readonly Group[], standing: PoseRow | undefined): Steadied => {
    const figures = some.flatMap((group) => group.figures);
    const isPixelArt = figures.every(({ block }) => block !== null);
    const block = figures.map((figure) => figure.block ?? 1).reduce(greatestCommonDivisor, 0);
    const steadied = placeSteadily(some.map(rowOfGroup), {
      baselineY: setting.baselineY,
      standing,
      isOneScale: isPixelArt,
      limitScale: (fitting) => (isPixelArt ? wholeScaleNear(fitting, figures, !!standing) : fitting),
    });
    some.forEach((group, row) => {
      const crisp = isPixelArt && Number.isInteger(roundTo(steadied.fits[row][0].scale * block, 6));
      frames.set(
        group,
        queueOf(group).figures.map((figure, at) => frameAt(figure, steadied.fits[row][at], crisp)),
      );
    });
    return steadied;
  };

  const sheet = onSheet.length > 0 ? place(onSheet, setting.standing) : null;
  // The tray is fitted afterwards, so that a stray poster cannot shrink the pet.
  const standing = setting.standing ?? (sheet ? placedRow(rowOfGroup(onSheet[0]), sheet.fits[0]) : undefined);
  for (const group of inTray) place([group], standing);
  return present([
    sheet && msg('note.steadied'),
    sheet && sheet.jump !== 'kept' && msg(`note.jump.${sheet.jump}`),
  ]);
}

/** Matching another row is only an estimate, so a whole scale a little above it is taken too. */
function wholeScaleNear(fitting: number, figures: readonly Figure[], isEstimate: boolean): number {
  return scalingWithin(fitting * (isEstimate ? 1.03 : 1), figures).scale;
}

function placedRow(row: PoseRow, fits: readonly Fit[]): PoseRow {
  return {
    ...row,
    drawnWith: undefined,
    poses: row.poses.map((pose, at) => ({ ...pose, shape: fittedShape(pose.shape, fits[at]) })),
  };
}

function placeAsDrawn(groups: readonly Group[], setting: Setting, frames: Map<Group, Recipe[]>): Message[] {
  const placed = new Map<Figure, Recipe>();

  // Frames that join others from the same size of canvas take their scale.
  const scales = scalesByCanvas(setting);
  const place = (rows: readonly FigureRow[]): void => {
    const figures = rows.flatMap((row) => row.figures);
    const mostScale = smallest(figures.map(({ canvas }) => scales.get(sizeKey(canvas)) ?? Infinity));
    placeKeepingOffsets(rows, setting.baselineY, mostScale)
      .flat()
      .forEach((frame, at) => {
        placed.set(figures[at], frame);
        scales.set(sizeKey(figures[at].canvas), frame.placement.scale);
      });
  };
  const onSheet = groups.filter(({ destination }) => destination);
  const [actions, looks] = partition(onSheet, (group) => !!actionOfGroup(group) || isExtraGroup(group));
  place([
    ...actions.map((group) => ({
      figures: group.figures,
      airborne: isExtraGroup(group) || isAirborne(actionOfGroup(group)),
    })),
    {
      figures: looks.flatMap(({ figures }) => figures),
      airborne: false,
    },
  ]);
  for (const { figures, destination } of groups) if (!destination) place([{ figures, airborne: true }]);
  for (const group of groups)
    frames.set(group, present(queueOf(group).figures.map((figure) => placed.get(figure))));

  const fitted = onSheet.flatMap(({ figures }) => figures).find((figure) => !fillsCellExactly(figure));
  const placement = fitted && placed.get(fitted)?.placement;
  return placement
    ? [
        msg(placement.crisp ? 'note.scaledCrisp' : 'note.scaled', {
          percent: Math.round(placement.scale * 100),
        }),
      ]
    : [];
}
