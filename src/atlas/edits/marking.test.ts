import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { cellsOf, compositor, context, drop } from '../../../test/support/core';
import { samplePet } from '../../../test/support/ruleExamples';
import { withPixels } from '../../../test/support/spoiling';
import { sourcePicture } from '../../export/cellPictures';
import { hashOf } from '../../helpers/bytes';
import { smallest } from '../../helpers/numbers';
import { encodePng } from '../../pixels/codecs';
import { centreOf, cornersOf, distanceBetween, shifted } from '../../pixels/geometry';
import { alphaAt, boundsOf, countFilled, createPixels, crop, samePixels, wholeOf } from '../../pixels/pixels';
import { composed, shiftBy, type Similarity } from '../../pixels/similarity';
import { runsInside } from '../../pixels/stencils';
import { standardCells } from '../actions';
import { toCellSpot, toSourcePoint } from '../frameSpace';
import { CELL } from '../grid';
import { inOrder, type Project } from '../project';
import { parseProject } from '../storedProject';
import { blobsOf } from '../takes';
import { floatingIn, lifted, moveMarked, pastePatch, type Marked } from './marking';
import { flipFrames, moveFrames, scaleFrames } from './placement';
import { fill, softBrush } from './retouch';

const cinder = await samplePet();
const pixelsAt = async (project: Project, cell: number) =>
  (await compositor.renderCell(project, cell)).pixels;
const FACE = { x: 70, y: 80, width: 40, height: 30 };

async function marking(project: Project, cell: number): Promise<Marked> {
  const frame = project.cells[cell];
  const [a, b, c, d] = cornersOf(FACE).map((corner) => toSourcePoint(frame, corner));
  const { pixels, shape, at } = lifted(
    frame.art,
    await compositor.arts.pixelsOf(frame),
    runsInside([a, b, d, c]),
  );
  const png = await encodePng(pixels);
  const patch = { source: await hashOf(png), crop: wholeOf(pixels) };
  context.sources.add(new Map([[patch.source, new Blob([png])]]));
  return { cell, art: frame.art, patch, shape, at, isFloating: false };
}

test.each([
  ['as it is', cinder],
  ['flipped', flipFrames([0])(cinder)],
])('a part of a frame %s moves pixel for pixel, and comes back whole after any turns', async (_, pet) => {
  const before = await pixelsAt(pet, 0);
  let [project, marked] = [pet, await marking(pet, 0)];
  const home = toCellSpot(pet.cells[0], marked.at);
  const moveTo = (spot: Similarity) => {
    project = moveMarked(marked, spot)(project);
    marked = floatingIn(project, 0, marked.shape);
    return pixelsAt(project, 0);
  };
  const away = await moveTo(composed(shiftBy({ x: 0, y: 50 }), home));
  expect(samePixels(crop(away, shifted(FACE, 0, 50)), crop(before, FACE))).toBe(true);
  expect(countFilled(crop(away, FACE))).toBe(0);
  await moveTo({ ...home, angle: 33, scale: 1.4 });
  expect(samePixels(await moveTo(home), before)).toBe(true);
  expect(project.cells[0].art.touches).toHaveLength(2);
});

test('a part pasted into another frame keeps its size there, and is stored with the project', async () => {
  const { patch } = await marking(cinder, 0);
  const pasted = pastePatch(9, patch, shiftBy({ x: 25, y: 20 }))(scaleFrames([9], 0.5)(cinder));
  const box = boundsOf(crop(await pixelsAt(pasted, 9), { ...CELL, height: 60 }), 127);
  expect([Math.abs(box.width - FACE.width) <= 1, Math.abs(box.x - 5) <= 1]).toEqual([true, true]);
  expect(blobsOf(parseProject(JSON.parse(JSON.stringify(pasted))))).toContain(patch.source);
});

test('a soft stroke fades at its sides, never passes its opacity, and is fainter under a light pen', async () => {
  const stroke = (pressure: number) => [20, 60, 20].map((x) => ({ x, y: 12.5, pressure }));
  const alphasUnder = async (pressure: number) => {
    const pixels = await pixelsAt(
      softBrush(0, { colour: [0, 0, 255], opacity: 0.5 }, stroke(pressure), 16)(cinder),
      0,
    );
    return [12, 17, 22].map((y) => alphaAt(pixels, { x: 30, y }));
  };
  const [[middle, side, beyond], [light]] = [await alphasUnder(1), await alphasUnder(0.4)];
  expect([middle, side > 10 && side < 100, beyond, light]).toEqual([128, true, 0, 51]);
});

test('a row saved at its source’s size has the source’s own pixels', async () => {
  const small = scaleFrames(standardCells(0), 0.4)(cinder);
  const { pixels } = await sourcePicture(small, standardCells(0), compositor);
  const [first, original] = [
    crop(pixels, { ...wholeOf(pixels), width: pixels.width / 6 }),
    await pixelsAt(cinder, 0),
  ];
  expect(samePixels(crop(first, boundsOf(first)), crop(original, boundsOf(original)))).toBe(true);
});

test('a frame saved at its source’s size comes back to where it was, in mid-air too', async () => {
  const raised = inOrder(scaleFrames([34], 0.43), moveFrames([34], 9, -50))(cinder);
  const { name, pixels } = await sourcePicture(raised, [34], compositor);
  const { project } = await drop({ [name]: await encodePng(pixels) }, { open: raised });
  const [before, after] = [(await cellsOf(raised))[34].box, (await cellsOf(project))[34].box];
  expect(project.cells[34].name).toBe(name);
  expect(
    distanceBetween(centreOf(before), centreOf(after)) + Math.abs(before.height - after.height),
  ).toBeLessThan(2.5);
});

test('a fill inside a soft line goes under its edge, and the ground is never filled', async () => {
  const blank = await withPixels(cinder, [[0, createPixels(CELL.width, CELL.height)]]);
  const [a, b, c, d] = cornersOf({ x: 50, y: 50, width: 80, height: 80 }).map((corner) => ({
    ...corner,
    pressure: 1,
  }));
  const ring = softBrush(0, { colour: [0, 0, 255], opacity: 1 }, [a, b, d, c, a], 12)(blank);
  const filled = await pixelsAt(
    inOrder(fill(0, [0, 0, 255], { x: 90, y: 90 }, 48), fill(0, [0, 0, 255], { x: 9, y: 9 }, 48))(ring),
    0,
  );
  expect(smallest(range(51, 129).map((x) => alphaAt(filled, { x, y: 90 })))).toBeGreaterThan(240);
  expect(alphaAt(filled, { x: 9, y: 9 })).toBe(0);
});
