// Pets that are made up from one picture.
import { omit } from 'es-toolkit';
import { cellsOf, context, drop, findingsOf } from './core';
import { animate, usualMoves, type Moves } from '../../src/arrange/animate';
import { mapFrames } from '../../src/atlas/edits/cells';
import type { Rig } from '../../src/atlas/pose/poseSchema';
import type { Project } from '../../src/atlas/project';
import { greatest, smallest } from '../../src/helpers/numbers';
import { isFault } from '../../src/lint/finding';
import { say } from '../../src/messages';
import { ANIMATED, cellsOfAnimated, type Animated } from '../../src/motion/puppet/openCells';
import { encodePng } from '../../src/pixels/codecs';
import type { Pixels } from '../../src/pixels/pixels';

export const stillOf = async (art: Pixels) => (await drop({ 'x.png': await encodePng(art) })).project;

export async function puppetOf(art: Pixels, moves?: Moves, rig?: Rig) {
  const still = await stillOf(art);
  const { project, drawing, played } = await animate(
    still,
    moves ?? usualMoves(still, ANIMATED),
    context,
    rig,
  );
  const cells = await cellsOf(project);
  const row = (name: Animated): Pixels[] => cellsOfAnimated(name).map((cell) => cells[cell].pixels);
  return { still, project, drawing, played, cells, row, rest: cells[0].pixels, height: cells[0].box.height };
}

export async function warningsOnceExported(project: Project) {
  const drawn = mapFrames((frame) => omit(frame, ['madeUp']))(project);
  return (await findingsOf(drawn)).filter(isFault).map(({ message }) => say(message));
}

export const spread = (values: number[]) => greatest(values) - smallest(values);
