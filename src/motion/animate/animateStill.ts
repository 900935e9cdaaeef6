// Makes up missing rows from one pose. Only empty rows, and rows made up before, are filled.
import { clamp, range } from 'es-toolkit';
import { ACTIONS, rowOfAction, standardCells, type Action } from '../../atlas/actions';
import { bent } from '../../atlas/bend';
import { fillNeutral, setCells, setLayout } from '../../atlas/edits/cells';
import { changeFrames, flipped, moved, placed, scaledAbout } from '../../atlas/edits/placement';
import { CELL, LOOK_CELLS } from '../../atlas/grid';
import {
  frameKey,
  frameRect,
  inOrder,
  type Bend,
  type Edit,
  type Frame,
  type Project,
} from '../../atlas/project';
import type { RenderedCells } from '../../atlas/renderedCell';
import { fittedShape, shapeOfCell, type Shape } from '../../cutout/shape';
import { present } from '../../helpers/lists';
import { roundTo } from '../../helpers/numbers';
import { bottomOf, centreXOf, inset, rectAround, rightOf, sameRect } from '../../pixels/geometry';
import type { Rect } from '../../pixels/pixels';
import type { Fit } from '../steady/placeSteadily';
import { refitted } from '../steady/refit';
import { LEANS, MOTIONS, type Beat } from './motions';

export type Animated = Action | 'looks';
/** 1 is the usual amount of motion, and 0 leaves the row alone. */
type Strengths = Partial<Record<Animated, number>>;

const ROOM = inset(CELL, 3);
/** A pet that is nothing but one picture is made no larger than this, to leave it room to move. */
const LONE_POSE = { width: 0.76 * CELL.width, height: 0.75 * CELL.height };
const LEAST_JUMP_LIFT_PX = 16;

export const cellsOfAnimated = (name: Animated): number[] =>
  name === 'looks' ? LOOK_CELLS : standardCells(rowOfAction(name));

/** The drawn frame that everything is made from: idle's first, or else the first that stands. */
function baseCellOf({ cells }: Project): number | undefined {
  return [0, 6, 8, 3, 7, 1, 2, 4, 5]
    .flatMap(standardCells)
    .find((cell) => cells[cell] && !cells[cell].madeUp);
}

/** The cells that may be filled. An idle that only holds one pose can breathe, its first cell staying as drawn. */
export function openCellsOf(project: Project, name: Animated): number[] {
  const [first, ...rest] = cellsOfAnimated(name);
  const isFree = (cell: number): boolean => !project.cells[cell] || !!project.cells[cell].madeUp;
  if (baseCellOf(project) === undefined) return [];
  if ([first, ...rest].every(isFree)) return [first, ...rest];
  const isHeld = (cell: number): boolean =>
    isFree(cell) ||
    (!!project.cells[first] &&
      !!project.cells[cell] &&
      frameKey(project.cells[cell]) === frameKey(project.cells[first]));
  return name === 'idle' && rest.every(isHeld) ? rest : [];
}

/** The actions that have no art at all, with an idle that does not move if there are any. */
export function missingActions(project: Project): Action[] {
  const open = ACTIONS.filter((action) => openCellsOf(project, action).length > 0);
  const missing = open.filter((action) => !project.cells[cellsOfAnimated(action)[0]]);
  return missing.length > 0
    ? open.filter((action) => missing.includes(action) || (action === 'idle' && !project.cells[1]?.madeUp))
    : [];
}

export const atUsualStrength = (names: readonly Animated[]): Strengths =>
  Object.fromEntries(names.map((name) => [name, 1]));

export function animateStill(strengths: Strengths, rendered: RenderedCells): Edit {
  return (before) => {
    const baseCell = baseCellOf(before) ?? 0;
    const [drawn, drawnShape] = [before.cells[baseCell], shapeOfCell(rendered[baseCell])];
    if (!drawn || !drawnShape) return before;
    const isLone = before.cells.every(
      (frame) => !frame || frame.madeUp || frameKey(frame) === frameKey(drawn),
    );
    const fit = standingFit(drawn, drawnShape, before.baselineY, isLone);
    const [base, shape] = [refitted(drawn, fit), fittedShape(drawnShape, fit)];
    const project = isLone
      ? changeFrames(range(before.cells.length), (frame) => (frame.madeUp ? frame : base))(before)
      : before;

    const framesOf = (name: Animated, strength: number): Frame[] => {
      if (name === 'running-left') return framesOf('running-right', strength).map(flipped);
      const beats = name === 'looks' ? LEANS : MOTIONS[name];
      return beats.map((beat) =>
        posed(
          baseCell === cellsOfAnimated('running-left')[0] ? flipped(base) : base,
          shape,
          beat,
          strength,
          name === 'jumping',
        ),
      );
    };
    const changes = (Object.entries(strengths) as [Animated, number][]).flatMap(([name, strength]) => {
      const [cells, frames] = [cellsOfAnimated(name), strength > 0 ? framesOf(name, strength) : []];
      return openCellsOf(before, name).flatMap((cell) =>
        present([frames[cells.indexOf(cell)]]).map((frame) => [cell, frame] as const),
      );
    });
    return inOrder(setCells(changes), strengths.looks ? setLayout(2) : inOrder(), fillNeutral)(project);
  };
}

function standingFit({ placement }: Frame, { box }: Shape, baselineY: number, mayShrink: boolean): Fit {
  const fitting = mayShrink ? Math.min(1, LONE_POSE.width / box.width, LONE_POSE.height / box.height) : 1;
  const whole = Math.floor(fitting * placement.scale) / placement.scale;
  const scale = fitting > 0.99 ? 1 : placement.crisp && whole > 0.6 * fitting ? whole : fitting;
  return { scale, x: centreXOf(box) * (1 - scale), y: Math.round(baselineY - bottomOf(box) * scale) };
}

/** The frame in one beat's pose. Where the cell has no room, the beat is toned down until it fits. */
function posed(base: Frame, shape: Shape, beat: Beat, strength: number, isJump: boolean): Frame {
  const pose = frameRect(base);
  const outline = [
    ...shape.bands.flatMap((edges, band) =>
      edges.flatMap((x) =>
        [0, 1].map((end) => ({
          x,
          y: bottomOf(shape.body) - ((band + end) * shape.body.height) / shape.bands.length,
        })),
      ),
    ),
    // Detached pieces may be anywhere down the sides, which a bend bows out.
    ...(sameRect(shape.box, shape.body)
      ? []
      : range(9).flatMap((step) =>
          [shape.box.x, rightOf(shape.box)].map((x) => ({
            x,
            y: shape.box.y + (step * shape.box.height) / 8,
          })),
        )),
  ];
  const amount = (value = 0, factor = 1): number => roundTo(value * strength * factor, 4);
  const bendAt = (sideways: number, squash: number): Bend => ({
    tilt: amount(beat.tilt, sideways),
    curve: amount(beat.curve, sideways),
    stretch: Math.max(-0.45, amount(beat.stretch, (beat.stretch ?? 0) < 0 ? sideways : 1) - squash),
    sag: Math.min(0.42, amount(beat.sag, sideways)),
  });
  const boxOf = (bend: Bend): Rect => rectAround(outline.map((point) => bent(bend, pose, point)));
  const sideways =
    range(11)
      .map((step) => 1 - step / 10)
      .find((share) => boxOf(bendAt(share, 0)).width <= ROOM.width) ?? 0;
  const groundY = bottomOf(shape.box);
  const neededLift = isJump ? Math.min(amount(beat.lift) / 2, LEAST_JUMP_LIFT_PX) : 0;
  const squash =
    range(30)
      .map((step) => step / 100)
      .find((share) => boxOf(bendAt(sideways, share)).height + neededLift <= groundY - ROOM.y) ?? 0;

  const bend = bendAt(sideways, squash);
  const box = boxOf(bend);
  // A tilted pose stands on its lower foot.
  const lift = clamp(amount(beat.lift), 0, Math.max(0, groundY - ROOM.y - box.height));
  const frame = moved(
    placed(base, { bend }),
    Math.round(clamp(amount(beat.shift), ROOM.x - box.x, rightOf(ROOM) - rightOf(box))),
    Math.round(groundY - bottomOf(box) - lift),
  );
  const scale = Math.min(1, ROOM.width / box.width);
  return {
    ...(scale < 1
      ? scaledAbout(frame, { x: CELL.width / 2, y: groundY - lift }, frame.placement.scale * scale)
      : frame),
    madeUp: true,
  };
}
