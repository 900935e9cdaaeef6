// A character with long hair and an arm on its shirt, as a layered file and as one flat picture.
import { unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import {
  CHARACTER,
  characterAseprite,
  characterLayers,
  characterPsd,
  flatCharacter,
  POINTS,
} from '../../test/support/character';
import { cellsOf, context, drop, findingsOf, inputsOf, newContext } from '../../test/support/core';
import { patchOf, solidPixelsOf } from '../../test/support/creatures';
import type { Files } from '../../test/support/files';
import { animate, usualMoves } from '../arrange/animate';
import { riggedDrawingOf } from '../arrange/rigging';
import { withLayerAs } from '../arrange/rigLayers';
import { ACTIONS } from '../atlas/actions';
import { brush } from '../atlas/edits/retouch';
import { toCellPoint } from '../atlas/frameSpace';
import { inFit } from '../atlas/fit';
import { facetsOf, toSketch } from '../atlas/pose/mesh';
import { piecesOf } from '../atlas/pose/pieces';
import { projectFile } from '../export/projectFile';
import { present } from '../helpers/lists';
import { greatest } from '../helpers/numbers';
import { isFault } from '../lint/finding';
import { behindTheirDrawing, cellsOfAnimated } from '../motion/puppet/openCells';
import { pointOut } from '../motion/puppet/rig/pointOut';
import { decodeImage, encodePng } from '../pixels/codecs';
import { colourDistance, colourOf } from '../pixels/colour';
import { pixelAt } from '../pixels/depths';
import { distanceBetween } from '../pixels/geometry';
import { alphaAt, differenceBetween, samePixels, type Pixels } from '../pixels/pixels';
import { scaled } from '../pixels/resample';
import { openPet } from './open';

async function built(files: Files, parts?: object) {
  const rig = parts && inputsOf({ 'rig.json': parts })[0];
  const { project, notes } = await openPet(inputsOf(files), context, { rig });
  const cells = await cellsOf(project);
  /** Where a point of the picture is in a cell. */
  const inCell = (cell: number, [x, y]: readonly number[]) =>
    toCellPoint(inFit(project.cells[cell], project.fit), { x, y });
  const row = (name): Pixels[] => cellsOfAnimated(name).map((cell) => cells[cell].pixels);
  return { project, notes, cells, row, inCell, rest: cells[0].pixels, height: cells[0].box.height };
}

const areaIn = (pixels: Pixels, colour: readonly number[]) =>
  solidPixelsOf(pixels).filter((pixel) => colourDistance(colourOf(pixels, pixel), colour) < 40).length;
const shirtIn = (pixels: Pixels) => areaIn(pixels, CHARACTER.shirt) + areaIn(pixels, CHARACTER.stripe);
const ARM_ON_SHIRT = { hands: [POINTS.handOnShirt] };

describe.each([
  ['a PSD', { 'x.psd': characterPsd() }],
  ['an Aseprite file', { 'x.aseprite': characterAseprite() }],
])('%s of one pose', async (_, files) => {
  const pet = await built(files, ARM_ON_SHIRT);
  const { project, row, rest, height } = pet;

  test('rigs itself from the names of its layers', async () => {
    const { rig } = await riggedDrawingOf((await drop(files)).project.cells[0], undefined, context);
    expect(rig.limbs.map(({ kind }) => kind).sort()).toEqual([
      'arm',
      'arm',
      'hair',
      'hair',
      'leg',
      'leg',
      'skirt',
    ]);
    expect(
      rig.eyes.map(
        (eye, at) =>
          distanceBetween(eye, toSketch(rig.space, { x: POINTS.eyes[at][0], y: POINTS.eyes[at][1] })) < 4,
      ),
    ).toEqual([true, true]);
    expect((await findingsOf(project)).filter(isFault)).toEqual([]);
  });

  test('raises the hand that lay on its shirt, and shows the shirt whole', () => {
    const rises = row('waving').map(
      (pixels) => patchOf(rest, CHARACTER.glove).y - patchOf(pixels, CHARACTER.glove).y,
    );
    expect(greatest(rises) / height).toBeGreaterThan(0.15);
    const [waving, glove] = [row('waving')[2], patchOf(rest, CHARACTER.glove)];
    expect(shirtIn(waving)).toBeGreaterThan(1.15 * shirtIn(rest));
    expect(alphaAt(waving, glove)).toBe(255);
    const behind = colourOf(waving, pixelAt(waving, { x: glove.x - 3, y: glove.y - 6 }));
    expect(behind[1]).toBeGreaterThan(behind[2] + 40);
  });

  test('blinks with the lids that were drawn, and shows no other hidden layer', () => {
    expect(
      row('idle').map((pixels) => [areaIn(pixels, CHARACTER.lids) > 10, areaIn(pixels, CHARACTER.iris) > 10]),
    ).toEqual([false, false, true, false, false, false].map((isShut) => [isShut, !isShut]));
    expect(present(pet.cells).filter(({ pixels }) => areaIn(pixels, CHARACTER.secret) > 0)).toEqual([]);
  });

  test('slides its fringe further than its face, and its back hair less', () => {
    const { pose } = project.cells[cellsOfAnimated('review')[4]];
    const goneOf = (kind: string, point: { x: number; y: number }) => {
      const piece = piecesOf(pose.rig).findIndex((each) => each.kind === kind);
      const facet = facetsOf(pose)
        .filter((each) => each.piece === piece)
        .sort((a, b) => distanceBetween(a.rest[0], point) - distanceBetween(b.rest[0], point))[0];
      return facet.moved[0].x - facet.rest[0].x;
    };
    const [fringe, face, hair] = ['fringe', 'head', 'hair'].map((kind) => goneOf(kind, { x: 150, y: 95 }));
    expect([fringe - face > 2, face - hair > 2]).toEqual([true, true]);
  });

  test('goes into a project file with its parts, and without its other hidden layers', async () => {
    const file = await projectFile(project, context);
    expect(Object.values(unzipSync(file)).some((bytes) => Buffer.from(bytes).includes('secret'))).toBe(false);
    const pictures = Object.entries(unzipSync(file)).filter(([path]) => !path.endsWith('.json'));
    for (const [path, bytes] of pictures)
      expect(areaIn(await decodeImage(bytes, path), CHARACTER.secret), path).toBe(0);
    const into = newContext();
    const { project: opened } = await drop({ 'x.petsmith': file }, { into });
    const again = await animate(opened, { waving: { strength: 1.2 } }, into);
    const here = await animate(project, { waving: { strength: 1.2 } }, context);
    expect(
      samePixels(
        (await into.compositor.renderSheet(again.project))[26].pixels,
        (await cellsOf(here.project))[26].pixels,
      ),
    ).toBe(true);
  });
});

test('an expression that is taken out of the rig is not sent', async () => {
  const { project } = await built({ 'x.psd': characterPsd() });
  const { rig } = project.puppet;
  const without = { ...rig, layers: rig.layers.filter(({ name }) => name !== 'eye_close') };
  const made = await animate(project, usualMoves(project, ACTIONS), context, without);
  const files = Object.values(unzipSync(await projectFile(made.project, context)));
  expect(files.some((bytes) => Buffer.from(bytes).includes('eye_close'))).toBe(false);
});

test('a layer can be given to another part', async () => {
  const layers = characterLayers().map((layer) =>
    layer.name === 'handwear-l' ? { ...layer, name: 'Layer 7' } : layer,
  );
  const drawing = await riggedDrawingOf(
    (await drop({ 'x.psd': characterPsd(layers) })).project.cells[0],
    undefined,
    context,
  );
  const armsOf = ({ limbs }) => limbs.filter(({ kind }) => kind === 'arm').length;
  const at = drawing.rig.layers.findIndex(({ name }) => name === 'Layer 7');
  expect([armsOf(drawing.rig), armsOf(await withLayerAs(drawing, at, 'arm', context))]).toEqual([1, 2]);
});

test('a held thing follows its hand, and keeps its shape', async () => {
  const { row, rest } = await built({ 'x.psd': characterPsd(characterLayers(true)) }, ARM_ON_SHIRT);
  const reachIn = (pixels: Pixels) =>
    distanceBetween(patchOf(pixels, CHARACTER.wand), patchOf(pixels, CHARACTER.glove));
  expect(patchOf(rest, CHARACTER.wand).y - patchOf(row('waving')[2], CHARACTER.wand).y).toBeGreaterThan(25);
  expect(Math.abs(reachIn(row('waving')[2]) - reachIn(rest))).toBeLessThan(2);
});

describe('one flat picture', async () => {
  const files = { 'x.png': await encodePng(flatCharacter()) };
  const { project, row, rest, height, inCell } = await built(files, {
    ...ARM_ON_SHIRT,
    eyes: POINTS.eyes,
    mouth: POINTS.mouth,
  });

  test('waves the hand that was pointed out, and has its shirt painted in behind', () => {
    const waving = row('waving')[2];
    expect((patchOf(rest, CHARACTER.glove).y - patchOf(waving, CHARACTER.glove).y) / height).toBeGreaterThan(
      0.15,
    );
    expect(areaIn(waving, CHARACTER.glove)).toBeLessThan(1.2 * areaIn(rest, CHARACTER.glove));
    expect(shirtIn(waving)).toBeGreaterThan(1.1 * shirtIn(rest));
  });

  test('takes an eye that is given twice for one, and a later click in place of a wrong arm', async () => {
    const { sketch, rig } = await riggedDrawingOf(project.cells[0], undefined, context);
    const at = ([x, y]: readonly number[]) => toSketch(rig.space, { x, y });
    expect(pointOut(sketch, rig, { eyes: [at(POINTS.eyes[0]), at(POINTS.eyes[0])] }).eyes).toHaveLength(1);
    const [wrong, right] = [at([70, 200]), at(POINTS.handOnShirt)];
    const { limbs } = pointOut(
      sketch,
      pointOut(sketch, rig, { hands: [wrong] }, true),
      { hands: [right] },
      true,
    );
    expect(limbs.filter(({ kind, tip }) => kind === 'arm' && distanceBetween(tip, wrong) < 5)).toEqual([]);
    expect(distanceBetween(limbs.find(({ waves }) => waves).tip, right)).toBeLessThan(5);
  });

  test('blinks with its skin, though hair lies round its eyes', () => {
    const blink = row('idle')[2];
    expect(areaIn(blink, CHARACTER.iris)).toBe(0);
    expect(areaIn(blink, CHARACTER.skin)).toBeGreaterThan(areaIn(rest, CHARACTER.skin) + 80);
  });

  test('does not smile when it fails', () => {
    /** How much higher the middle of the mouth is than its corners. */
    const archIn = (cell: number, pixels: Pixels) => {
      const heightAt = (across: number) => {
        const darkness = [-8, -6, -4, -2, 0, 2, 4, 6].map((down) => {
          const [red] = colourOf(
            pixels,
            pixelAt(pixels, inCell(cell, [POINTS.mouth[0] + across, POINTS.mouth[1] + down])),
          );
          return [down, Math.max(0, 240 - red)];
        });
        return (
          darkness.reduce((total, [down, dark]) => total + down * dark, 0) /
          darkness.reduce((total, [, dark]) => total + dark, 0)
        );
      };
      return (heightAt(-7) + heightAt(7)) / 2 - heightAt(0);
    };
    expect(archIn(0, rest)).toBeLessThan(-1);
    expect(archIn(cellsOfAnimated('failed')[3], row('failed')[3])).toBeGreaterThan(1);
  });

  test('waits, works and reviews in ways that differ at 112 px', () => {
    const [waiting, working, review] = ['waiting', 'running', 'review'].map((name) =>
      row(name).map((pixels) => scaled(pixels, 112 / 192)),
    );
    for (const [one, other] of [
      [waiting, working],
      [waiting, review],
      [working, review],
    ])
      expect(Math.min(...one.flatMap((a) => other.map((b) => differenceBetween(a, b))))).toBeGreaterThan(4);
  });

  test('has hair that swings on after the body has stopped', () => {
    const at = project.puppet.rig.limbs.findIndex(({ kind }) => kind === 'hair');
    const swings = cellsOfAnimated('jumping').map((cell) => project.cells[cell].pose.stance.limbs[at].bend);
    expect([Math.min(...swings) < -0.5, Math.max(...swings) > 0.5]).toEqual([true, true]);
  });

  test('is behind its drawing once that is retouched, until it is made up again', async () => {
    const retouched = brush(
      0,
      { kind: 'paint', colour: [0, 255, 255] },
      [{ ...patchOf(rest, CHARACTER.hair), y: 70, pressure: 1 }],
      6,
    )(project);
    expect([behindTheirDrawing(project), behindTheirDrawing(retouched)]).toEqual([[], ACTIONS]);
    const followed = (await animate(retouched, usualMoves(retouched, ACTIONS), context)).project;
    expect(behindTheirDrawing(followed)).toEqual([]);
    expect(areaIn((await cellsOf(followed))[25].pixels, [0, 255, 255])).toBeGreaterThan(10);
  });

  test.each([
    [{ hands: [[2, 2]] }, 'which is not on the figure'],
    [{ hand: [[176, 272]] }, 'Look at "hand"'],
    [{ eyes: [120, 134] }, 'Look at "eyes"'],
  ])('refuses the parts %j', async (parts, message) => {
    await expect(built(files, parts)).rejects.toThrow(message);
  });
});
