// Whether a run goes the way that it faces. The artist's word outweighs the art.
import { median } from 'es-toolkit';
import { OPPOSITE_RUN, rowOfAction, standardCells, type SideRun } from '../atlas/actions';
import { withMirrorFollowing } from '../atlas/edits/mirror';
import { changeFrames, flipped } from '../atlas/edits/placement';
import type { Edit, Frame, Project } from '../atlas/project';
import type { RenderedCell, RenderedCells } from '../atlas/renderedCell';
import { present, shareOf } from '../helpers/lists';
import { perObject } from '../helpers/perObject';
import { FACING, facingOf } from './facing';

export type Side = NonNullable<Frame['faces']>;

const OTHER_SIDE = { left: 'right', right: 'left' } as const;

export const sideOfRun = (run: SideRun): Side => (run === 'running-right' ? 'right' : 'left');
export const turnedIf = (isTurned: boolean | undefined, side: Side): Side =>
  isTurned ? OTHER_SIDE[side] : side;

const cellsOfRun = (run: SideRun): number[] => standardCells(rowOfAction(run));

export const framesOfRun = ({ cells }: Project, run: SideRun): Frame[] =>
  present(cellsOfRun(run).map((cell) => cells[cell]));

const facingOfCell = perObject((cell: RenderedCell) => facingOf([cell.sprite]));

/** `bare` are the pet's cells. A made-up run faces as its rig says. */
export function goesBackwards(project: Project, bare: RenderedCells, run: SideRun): boolean {
  const frames = framesOfRun(project, run);
  if (frames.every(({ madeUp }) => madeUp)) return false;
  const said = present(frames.map(({ faces, placement }) => faces && turnedIf(placement.flipped, faces)));
  if (said.length > 0) return shareOf(said, (side) => side !== sideOfRun(run)) > 0.5;
  const seen = present(
    cellsOfRun(run)
      .filter((cell) => cell % 2 === 0)
      .map((cell) => bare[cell]),
  ).map(facingOfCell);
  return median(seen) * (sideOfRun(run) === 'right' ? 1 : -1) <= -FACING.plain;
}

/** Mirrors the run, and takes it that it now faces the way that it goes. A mirror image turns with its original. */
export function turnRun(run: SideRun): Edit {
  return withMirrorFollowing((project) => {
    const own = project.mirroredRun === run ? OPPOSITE_RUN[run] : run;
    return changeFrames(cellsOfRun(own), (frame) => ({
      ...flipped(frame),
      faces: turnedIf(!frame.placement.flipped, sideOfRun(own)),
    }))(project);
  });
}
