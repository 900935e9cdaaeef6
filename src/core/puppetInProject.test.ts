// Made-up frames beside the artist's own edits.
import { omit } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { cellArt } from '../../test/support/art';
import { cellsOf, context, drop } from '../../test/support/core';
import { patchOf } from '../../test/support/creatures';
import { drawFigure, PARTS } from '../../test/support/figures';
import { puppetOf } from '../../test/support/puppets';
import { animate, usualMoves } from '../arrange/animate';
import { mapFrames } from '../atlas/edits/cells';
import { changeFrames } from '../atlas/edits/placement';
import { brush, withCut } from '../atlas/edits/retouch';
import { toSourceRuns } from '../atlas/frameSpace';
import { fromSketch, throughPose, toSketch } from '../atlas/pose/mesh';
import { inOrder } from '../atlas/project';
import { parseProject } from '../atlas/storedProject';
import { strokeRuns } from '../atlas/touches';
import { sourcePicture } from '../export/cellPictures';
import { handPoserOf } from '../motion/puppet/act/byHand';
import { openCellsOf } from '../motion/puppet/openCells';
import { clearPose, setPose } from '../motion/puppet/poseEdits';
import { removePart } from '../motion/puppet/rig/editRig';
import { encodePng } from '../pixels/codecs';
import { distanceBetween, inset } from '../pixels/geometry';
import { countFilled, samePixels } from '../pixels/pixels';

describe('a puppet in a project', async () => {
  const { project: pet, drawing } = await puppetOf(drawFigure('biped', 2), {
    waving: { strength: 1 },
    looks: { strength: 1 },
  });

  test('gives way to drawn art, and never replaces it', async () => {
    const { project: drawn } = await drop({ 'wave.png': await encodePng(cellArt(9)) }, { open: pet });
    expect([drawn.tray, drawn.cells[24]?.madeUp]).toEqual([[], undefined]);
    expect((await animate(drawn, { waving: { strength: 1 } }, context)).project.cells).toEqual(drawn.cells);
  });

  test('is stored whole', () => {
    expect(parseProject(JSON.parse(JSON.stringify(pet)))).toEqual(pet);
  });

  test('shows paint that is added beyond its mesh', async () => {
    const painted = brush(
      25,
      { kind: 'paint', colour: [255, 255, 0] },
      [{ x: 30, y: 40, pressure: 1 }],
      9,
    )(pet);
    expect(
      distanceBetween(patchOf((await cellsOf(painted))[25].pixels, [255, 255, 0]), { x: 30, y: 40 }),
    ).toBeLessThan(3);
  });

  test('keeps what was painted on a frame when that is made up again', async () => {
    const painted = brush(
      25,
      { kind: 'paint', colour: [255, 255, 0] },
      [{ x: 30, y: 40, pressure: 1 }],
      9,
    )(pet);
    const { project } = await animate(painted, { waving: { strength: 1 } }, context);
    expect(samePixels((await cellsOf(project))[25].pixels, (await cellsOf(painted))[25].pixels)).toBe(true);
    expect(project.tray).toEqual([]);
  });

  test('takes a dragged hand to where it is let go', async () => {
    const poser = handPoserOf(drawing);
    const [hand, tip] = poser.handles.find(([handle]) => drawing.rig.limbs[handle]?.kind === 'arm');
    const to = { x: tip.x, y: tip.y - 50 };
    const landed = throughPose(
      poser.dragged(undefined, hand, tip, to),
      'rest',
      fromSketch(drawing.rig.space, tip),
    );
    expect(distanceBetween(toSketch(drawing.rig.space, landed), to)).toBeLessThan(4);
  });

  test('is saved whole at its source’s size', async () => {
    const areaAt = async (cell: number) =>
      countFilled((await sourcePicture(pet, [cell], context.compositor)).pixels);
    expect((await areaAt(25)) / (await areaAt(0))).toBeCloseTo(1, 0.7);
  });

  test('erases the raised hand where it is shown', async () => {
    const { x, y } = patchOf((await cellsOf(pet))[25].pixels, PARTS.rightHand);
    const runs = toSourceRuns(pet.cells[25], strokeRuns([{ x, y }], 11));
    const erased = changeFrames([25], (frame) => ({
      ...frame,
      art: { ...frame.art, touches: [{ kind: 'erase', runs }] },
    }))(pet);
    expect(patchOf((await cellsOf(erased))[25].pixels, PARTS.rightHand).area).toBe(0);
  });

  test('keeps the artist’s rig through a new cut', async () => {
    const rig = removePart(drawing.rig, { of: 'limb', at: 0 });
    const { project: edited } = await animate(pet, { waving: { strength: 1 } }, context, rig);
    const recut = mapFrames((frame) => withCut(frame, { ...frame.art, crop: inset(frame.art.crop, -1) }))(
      edited,
    );
    expect((await animate(recut, {}, context)).drawing.rig).toEqual(rig);
  });

  test('leaves a frame that was posed by hand, until its pose is cleared', async () => {
    const posed = inOrder(setPose(25, pet.cells[24].pose), setPose(76, pet.cells[76].pose))(pet);
    const { project } = await animate(posed, usualMoves(posed, ['waving', 'looks']), context);
    expect([project.cells[25], project.cells[75]]).toEqual([posed.cells[25], pet.cells[75]]);
    expect(openCellsOf(clearPose(25)(posed), 'waving')).toEqual([24, 25, 26, 27]);
  });

  test('keeps the four main looks that are drawn, and makes each of the rest from the nearest', async () => {
    const main = [72, 76, 80, 84];
    const drawn = changeFrames(main, (frame, cell) => ({
      ...omit(frame, ['madeUp', 'pose']),
      name: `look ${cell}`,
    }))(pet);
    const { project } = await animate(drawn, { looks: { strength: 1 } }, context);
    expect(main.map((cell) => project.cells[cell])).toEqual(main.map((cell) => drawn.cells[cell]));
    expect([73, 75, 79, 87].map((cell) => project.cells[cell].name)).toEqual([
      'look 72',
      'look 76',
      'look 80',
      'look 72',
    ]);
    expect(project.cells[75].pose.stance.look.y).toBeLessThan(-0.3);
  });
});
