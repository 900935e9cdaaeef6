// Makes up rows and looks by posing one drawing as a puppet.
import { differenceBy, isEqual, omit, pick, range, uniqBy, zip } from 'es-toolkit';
import { LRUCache } from 'lru-cache';
import { ACTIONS } from '../atlas/actions';
import { fillNeutral, setCells, setLayout } from '../atlas/edits/cells';
import { addExtra } from '../atlas/edits/extras';
import { changeFrames, flipped, moved, withMargin } from '../atlas/edits/placement';
import { setFps } from '../atlas/edits/tracks';
import { aboutGround, fitOf, fittedRect, NO_FIT, undone } from '../atlas/fit';
import { unplacedPoint } from '../atlas/frameSpace';
import { CELL, columnOf, LOOK_CELLS, rowOf } from '../atlas/grid';
import type { Rig } from '../atlas/pose/poseSchema';
import {
  drawingKey,
  frameKey,
  inOrder,
  keyOf,
  unposed,
  type Edit,
  type Frame,
  type Project,
} from '../atlas/project';
import { trackOf } from '../atlas/rows';
import { withRoomMade } from '../atlas/style/room';
import { shapeOfCell, type Shape } from '../cutout/shape';
import { groupBy, present } from '../helpers/lists';
import { t } from '../messages';
import type { Acted, RiggedDrawing } from '../motion/puppet/act/fitInCell';
import type { Move, Rendition, Role } from '../motion/puppet/act/perform';
import {
  ANIMATED,
  cellsOfAnimated,
  cellsOfPerformed,
  openCellsOf,
  PERFORMED,
  puppetCellOf,
  SLEEP,
  sourceOfLook,
  type Animated,
  type Performed,
} from '../motion/puppet/openCells';
import { headOfCell } from '../motion/tracking/head';
import { bottomOf, centreOf, inset } from '../pixels/geometry';
import type { Point, Rect } from '../pixels/pixels';
import { riggedDrawingOf, rigOfDrawing, type PuppetTools } from './rigging';

export type Moves = Partial<Record<Performed, Move>>;

export interface MadeUp {
  readonly project: Project;
  /** The drawing that the actions are made from, with its rig. */
  readonly drawing?: RiggedDrawing;
  /** What was played for each, and what else would suit it. */
  readonly played: Partial<Record<Performed, Pick<Rendition, 'variant' | 'variants'>>>;
}

/** A pet that is nothing but one picture may shrink until it is no larger than this, to leave it room to move. */
const LONE_POSE = { width: 0.76 * CELL.width, height: 0.75 * CELL.height };

const STAGE = inset(CELL, 3);

const renditions = new LRUCache<string, Rendition>({ max: 60 });

/** As the artist last set them, or else at the usual strength. */
export const usualMoves = ({ puppet }: Project, names: readonly Performed[]): Moves =>
  Object.fromEntries(
    names.map((name) => [name, puppet?.moves[name]?.strength ? puppet.moves[name] : { strength: 1 }]),
  );

async function perform(
  drawing: RiggedDrawing,
  roles: readonly Role[],
  { jobs }: PuppetTools,
): Promise<Rendition[]> {
  const keyFor = (role: Role): string => frameKey(drawing.frame) + keyOf(drawing.rig) + keyOf(role);
  const known = new Map(roles.map((role) => [keyFor(role), renditions.get(keyFor(role))]));
  const due = uniqBy(
    roles.filter((role) => !known.get(keyFor(role))),
    keyFor,
  );
  // One job, as a second would have to mesh the drawing and compile the solver again.
  const fresh = due.length > 0 ? await jobs.performActions(drawing, due) : [];
  for (const [role, rendition] of zip(due, fresh)) {
    known.set(keyFor(role), rendition);
    renditions.set(keyFor(role), rendition);
  }
  return present(roles.map((role) => known.get(keyFor(role))));
}

/** The cell, as far as the pet may reach in it once it is fitted. A lone picture is given room to move. */
function stageFor(project: Project, { box }: Shape, isLone: boolean): Rect {
  const scale = Math.min(1, LONE_POSE.width / box.width, LONE_POSE.height / box.height);
  const fit = isLone ? aboutGround(project.baselineY, scale) : project.fit?.holds ? project.fit : NO_FIT;
  return fittedRect(undone(fit), STAGE);
}

/** The base on the ground, with its stage, and the project, which changes only if the base is all that is drawn. */
async function stood(
  project: Project,
  cell: number,
  { compositor }: PuppetTools,
): Promise<[Frame, Rect, Project]> {
  const drawn = unposed(project.cells[cell] as Frame);
  const shape = shapeOfCell((await compositor.render([drawn]))[0]);
  if (!shape) return [drawn, STAGE, project];
  const isLone = present(project.cells).every((frame) => frame.madeUp || frameKey(frame) === frameKey(drawn));
  const base =
    cell === 0 && !isLone ? drawn : moved(drawn, 0, Math.round(project.baselineY - bottomOf(shape.box)));
  const stand = (frame: Frame): Frame =>
    isLone && !frame.madeUp ? { ...frame, placement: base.placement } : frame;
  return [base, stageFor(project, shape, isLone), changeFrames(range(project.cells.length), stand)(project)];
}

/** The frame in `cell`, made afresh. What the artist has painted on the old one, and its own style, stay with it. */
function madeUpFrom(base: Frame, acted: Acted, old: Frame | null): Frame {
  const fresh = { ...omit(unposed(base), ['regions']), ...acted, madeUp: true };
  if (!isMadeFrom(base, old)) return fresh;
  const own = differenceBy(old.art.touches ?? [], base.art.touches ?? [], keyOf);
  const margin = Math.max(base.art.margin ?? 0, old.art.margin ?? 0);
  const grown = withMargin(fresh, margin - (base.art.margin ?? 0));
  const painted = { ...grown, art: { ...grown.art, touches: [...(base.art.touches ?? []), ...own] } };
  return { ...(own.length > 0 ? painted : fresh), ...pick(old, ['style', 'outfitStyles']) };
}

const isMadeFrom = (base: Frame, frame: Frame | null): frame is Frame =>
  !!frame?.madeUp && drawingKey(frame) === drawingKey(base);

/** Like `setCells`, but a frame that its successor has taken everything from does not go to the tray. */
function putIn(changes: readonly (readonly [number, Frame])[]): Edit {
  return (project) => {
    const succeeded = changes
      .filter(([cell, frame]) => isMadeFrom(frame, project.cells[cell]))
      .map(([cell]) => cell);
    return setCells(changes)({
      ...project,
      cells: project.cells.map((frame, cell) => (succeeded.includes(cell) ? null : frame)),
    });
  };
}

/** A run is played the way that the drawing faces, and mirrored to go the other way. */
function facingFor(name: Animated, { rig, frame }: RiggedDrawing): (frame: Frame) => Frame {
  const goesLeft = (rig.facing === 'left') !== frame.placement.flipped;
  return name === (goesLeft ? 'running-right' : 'running-left') ? flipped : (same) => same;
}

async function withActions(
  before: Project,
  moves: Moves,
  given: Rig | undefined,
  tools: PuppetTools,
): Promise<MadeUp> {
  const baseCell = puppetCellOf(before);
  if (baseCell === undefined) return { project: before, played: {} };
  const names = ACTIONS.filter((name) => moves[name]?.strength && openCellsOf(before, name).length > 0);
  const [base, stage, project] =
    names.length > 0
      ? await stood(before, baseCell, tools)
      : [before.cells[baseCell] as Frame, STAGE, before];
  const drawing = await riggedDrawingOf(base, given ?? rigOfDrawing(before, base), tools);
  const roles = names.map((name): Role => ({
    ...(moves[name] as Move),
    name: name === 'running-left' ? 'running-right' : name,
    stage,
  }));
  const [performed] = await Promise.all([
    perform(drawing, roles, tools),
    names.length > 0 && tools.compositor.sprites.partedBy(drawing.rig, base),
  ]);
  const acts = zip(names, performed);
  const changes = acts.flatMap(([name, { frames }]) =>
    openCellsOf(before, name).map(
      (cell) =>
        [
          cell,
          facingFor(name, drawing)(madeUpFrom(base, frames[columnOf(cell)], before.cells[cell])),
        ] as const,
    ),
  );
  const puppet = { drawing: drawingKey(base), rig: drawing.rig, moves: before.puppet?.moves ?? {} };
  return { project: putIn(changes)({ ...project, puppet }), drawing, played: Object.fromEntries(acts) };
}

async function withLooks(before: Project, move: Move, tools: PuppetTools): Promise<MadeUp> {
  const bySource = groupBy(openCellsOf(before, 'looks'), (cell) => sourceOfLook(before, cell) as number);
  const acts = await Promise.all(
    [...bySource].map(async ([source, cells]) => {
      const base = before.cells[source] as Frame;
      const drawing = await riggedDrawingOf(base, rigOfDrawing(before, base), tools);
      // The drawing is posed before it is flipped.
      const beatOf = (cell: number): number =>
        ((base.placement.flipped ? -1 : 1) * LOOK_CELLS.indexOf(cell) + LOOK_CELLS.length) %
        LOOK_CELLS.length;
      const role: Role = {
        ...move,
        name: 'looks',
        stage: fittedRect(undone(before.fit?.holds ? before.fit : NO_FIT), STAGE),
        only: cells.map(beatOf),
        ...(LOOK_CELLS.includes(source) && { from: beatOf(source) }),
      };
      const [rendition] = await perform(drawing, [role], tools);
      return {
        rendition,
        changes: zip(
          cells,
          rendition.frames.map((acted, at) => madeUpFrom(base, acted, before.cells[cells[at]])),
        ),
      };
    }),
  );
  if (acts.length === 0) return { project: before, played: {} };
  return {
    project: putIn(acts.flatMap(({ changes }) => changes))(setLayout(2)(before)),
    played: { looks: acts[0].rendition },
  };
}

/** The z's begin beside the top of the head. */
async function snoreStartOn(frame: Frame, { compositor }: PuppetTools): Promise<Point> {
  const [art] = await compositor.render([frame]);
  const head = art && headOfCell(art);
  return head ? { x: head.x + 0.85 * head.radius, y: head.y - 0.75 * head.radius } : centreOf(CELL);
}

async function withSleep(
  before: Project,
  move: Move,
  given: Rig | undefined,
  tools: PuppetTools,
): Promise<MadeUp> {
  const [cells, baseCell] = [openCellsOf(before, 'sleep'), puppetCellOf(before)];
  if (cells.length === 0 || baseCell === undefined) return { project: before, played: {} };
  const [base, row] = [unposed(before.cells[baseCell] as Frame), rowOf(cells[0])];
  const drawing = await riggedDrawingOf(base, given ?? rigOfDrawing(before, base), tools);
  const [rendition] = await perform(
    drawing,
    [{ ...move, name: 'sleep', stage: fittedRect(undone(fitOf(before)), STAGE) }],
    tools,
  );
  const frames = cells.map((cell) =>
    madeUpFrom(base, rendition.frames[columnOf(cell)], before.cells[cell] ?? null),
  );
  const start = await snoreStartOn(frames[0], tools);
  const snoring = frames.map((frame, at) => {
    const snore = { ...unplacedPoint(frame, start), share: columnOf(cells[at]) / SLEEP.frames };
    return [cells[at], { ...frame, snore }] as const;
  });
  const project = inOrder(
    addExtra({ row, name: t('extra.sleep'), id: 'sleep', playsAs: 'sleeping' }),
    trackOf(before, row) ? inOrder() : setFps(row, SLEEP.fps),
    putIn(snoring),
  )({ ...before, puppet: { moves: {}, ...before.puppet, drawing: drawingKey(base), rig: drawing.rig } });
  return { project, played: { sleep: rendition } };
}

/** Fills the open cells of each row that has a move. `rig` takes the place of the base drawing's. */
export async function animate(before: Project, moves: Moves, tools: PuppetTools, rig?: Rig): Promise<MadeUp> {
  const actions = await withActions(before, moves, rig, tools);
  const looks = moves.looks?.strength ? await withLooks(actions.project, moves.looks, tools) : actions;
  const sleep = moves.sleep?.strength ? await withSleep(looks.project, moves.sleep, rig, tools) : looks;
  const played = { ...actions.played, ...looks.played, ...sleep.played };
  const chosen = PERFORMED.flatMap((name) =>
    // Only a variant that was asked for is kept, as another may suit once the rig has changed.
    played[name] && moves[name] ? [[name, { variant: '', ...moves[name] }] as const] : [],
  );
  const { puppet } = sleep.project;
  const project = fillNeutral({
    ...sleep.project,
    ...(puppet && { puppet: { ...puppet, moves: { ...puppet.moves, ...Object.fromEntries(chosen) } } }),
  });
  const made = ANIMATED.filter((name) => played[name]).flatMap(cellsOfAnimated);
  // A sleep alone leaves the sheet just as it was.
  const isSleepAlone = made.length === 0 && !!played.sleep;
  return {
    project: isSleepAlone ? project : await withRoomMade(project, tools.compositor, made),
    drawing: actions.drawing,
    played,
  };
}

/** Makes up again the rows whose drawing has other pixels in `after`, as their meshes fitted the old ones. */
export async function madeUpAgain(before: Project, after: Project, tools: PuppetTools): Promise<Project> {
  const isStale = (cell: number): boolean => {
    const frame = after.cells[cell];
    return !!frame?.madeUp && !!frame.pose && !isEqual(frame.art, before.cells[cell]?.art);
  };
  const stale = PERFORMED.filter((name) => cellsOfPerformed(after, name).some(isStale));
  return stale.length > 0 ? (await animate(after, usualMoves(after, stale), tools)).project : after;
}
