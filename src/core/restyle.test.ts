import { difference, range } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { cellOf, colourAt, paint } from '../../test/support/art';
import {
  cellsOf,
  compositor,
  context,
  drop,
  findingsOf,
  inputsOf,
  judge,
  MANIFEST,
  newContext,
} from '../../test/support/core';
import {
  deltaE,
  drawLimb,
  HAT_COLOUR,
  hatPicture,
  labOf,
  meanDeltaE,
  noddingPet,
  patchOf,
  wobble,
} from '../../test/support/creatures';
import { samplePet } from '../../test/support/ruleExamples';
import { withPixels } from '../../test/support/spoiling';
import { repeatRetouch } from '../arrange/repeatRetouch';
import { snappedToGrid } from '../arrange/snapToGrid';
import { thingAmong } from '../arrange/strangers';
import { needsTracking, withLayersTracked } from '../arrange/trackLayers';
import { standardCells } from '../atlas/actions';
import { mirrorRun, withMirrorFollowing } from '../atlas/edits/mirror';
import { moveFrames } from '../atlas/edits/placement';
import { clearRetouches, fill, softBrush } from '../atlas/edits/retouch';
import { fitOf } from '../atlas/fit';
import { CELL, ROOM } from '../atlas/grid';
import { BLANK_PROJECT, drawingKey, inOrder, type Edit, type Project } from '../atlas/project';
import { bareOf } from '../atlas/renderedCell';
import { setFillsCell, setStyle, WHOLE_PET } from '../atlas/style/edits';
import {
  changeLayer,
  correctLayer,
  placeLayer,
  placeLayerHere,
  removeLayer,
  setPins,
  spotOfLayer,
  wearThroughout,
} from '../atlas/style/layers';
import { snapOf, wornAt } from '../atlas/style/look';
import { makeRoom } from '../atlas/style/room';
import { projectFile } from '../export/projectFile';
import { present, shareOf } from '../helpers/lists';
import { applyFixes } from '../lint/applyFixes';
import { say } from '../messages';
import { coversTheSame, samplesUnder } from '../motion/tracking/underneath';
import { encodeLosslessWebp, encodePng } from '../pixels/codecs';
import { colourDistance, type Colour } from '../pixels/colour';
import { distanceBetween, encloses, unionOf } from '../pixels/geometry';
import { fromLab, labPlus, mapColours, toLab } from '../pixels/perceptual';
import { pixelArtBlock } from '../pixels/pixelArt';
import { boundsOf, createPixels, crop, type Pixels } from '../pixels/pixels';
import { scaled } from '../pixels/resample';
import { carried, composed, inverseOf, ORIGIN, shiftBy } from '../pixels/similarity';
import { readDrop } from './open';
import { readThing, restyle, wear } from './restyle';

const nodding = async (seed: number) => {
  const pet = noddingPet(seed);
  return {
    ...pet,
    project: (await drop({ 'pet.json': MANIFEST, 'spritesheet.webp': await encodeLosslessWebp(pet.sheet) }))
      .project,
  };
};
const hat = await readThing({ path: 'hat.png', blob: new Blob([await encodePng(hatPicture())]) }, context);
const inOneStep = async (project: Project, edit: Edit) =>
  inOrder(edit, makeRoom(await compositor.renderBare(project)))(project);
const pixelsAt = async (project: Project, cell: number) =>
  (await compositor.renderCell(project, cell)).pixels;
const pet = await nodding(1);
const hatted = await wear(pet.project, hat, context);

describe('things to wear', () => {
  async function hatGapsOn(seed: number): Promise<number[]> {
    const { project, heads } = await nodding(seed);
    const worn = seed === 1 ? hatted : await wear(project, hat, context);
    const cells = await cellsOf(worn);
    const { room = { ...ORIGIN, scale: 1 } } = worn;
    const headIn = (cell: number) => composed({ ...shiftBy(room), scale: room.scale }, heads.get(cell));
    const onHead = carried(inverseOf(headIn(0)), patchOf(cells[0].pixels, HAT_COLOUR));
    expect(Math.abs(onHead.x)).toBeLessThan(3);
    expect(onHead.y).toBeLessThan(-22);
    return [...heads.keys()].map((cell) =>
      distanceBetween(patchOf(cells[cell].pixels, HAT_COLOUR), carried(headIn(cell), onHead)),
    );
  }

  // Even seeds have a bald, round head, whose tilt hardly shows while it blinks.
  test('a hat stays within 3 px of its place on the head in 95% of frames', async () => {
    const gaps = (await Promise.all([1, 2, 3, 4].map(hatGapsOn))).flat();
    expect(shareOf(gaps, (gap) => gap <= 3)).toBeGreaterThanOrEqual(0.95);
  });

  test('it is mirrored where the pet runs left, unless it is to stay readable', () => {
    const mirroredIn = (project: Project) => [8, 16].map((cell) => wornAt(project, cell)[0].spot.mirrored);
    expect(mirroredIn(hatted)).toEqual([false, true]);
    expect(mirroredIn(changeLayer(1, { staysReadable: true })(hatted))).toEqual([false, false]);
  });

  test('a correction of one frame is in no other, and stays put when its pin or the others move', async () => {
    const xIn = (project: Project, cell: number) => wornAt(project, cell)[0].spot.x;
    const nudged = (project: Project, x: number) =>
      composed(shiftBy({ x, y: 0 }), spotOfLayer(project, project.layers[0], 48));
    const here = placeLayerHere(1, 48, nudged(hatted, 15))(hatted);
    const stepsTo = (project: Project) =>
      [48, 49].map((cell) => Math.round((xIn(project, cell) - xIn(hatted, cell)) / fitOf(hatted).scale) + 0);
    expect(stepsTo(here)).toEqual([15, 0]);
    expect(stepsTo(placeLayer(1, 48, nudged(here, 2))(here))).toEqual([17, 2]);
    const pin = { ...here.cells[48].pins[1], x: 0 };
    expect(stepsTo(setPins(1, new Map([[drawingKey(here.cells[48]), pin]]))(here))).toEqual([15, 0]);
  });

  test('glasses are in doubt where there are no eyes behind them', () => {
    const under = (colourAt: (x: number) => Colour) =>
      samplesUnder(
        { pixels: paint(createPixels(40, 20), colourAt), offset: ORIGIN },
        { width: 40, height: 20 },
        shiftBy({ x: 20, y: 10 }),
      );
    const [face, back] = [
      under((x) => (x % 20 < 6 ? [0, 0, 0] : [240, 240, 240])),
      under(() => [240, 240, 240]),
    ];
    expect([coversTheSame(face, face), coversTheSame(face, back), coversTheSame(back, face)]).toEqual([
      true,
      false,
      false,
    ]);
  });

  test('a correction carries to its neighbours, and leaves other rows alone', async () => {
    const spotIn = (project: Project, cell: number) => wornAt(project, cell)[0].spot;
    const corrected = await withLayersTracked(
      correctLayer(1, 48, composed(shiftBy({ x: 9, y: 0 }), spotIn(hatted, 48)))(hatted),
      context,
    );
    const shiftIn = (cell: number) => spotIn(corrected, cell).x - spotIn(hatted, cell).x;
    expect(shiftIn(48)).toBeCloseTo(9, 1);
    expect(shiftIn(49)).toBeGreaterThan(6);
    expect(shiftIn(57)).toBeCloseTo(0, 1);
  });

  test('it can be limited to a row and a frame, and go behind', async () => {
    const limited = inOrder(
      wearThroughout(WHOLE_PET, 1, false),
      wearThroughout({ of: 'row', row: 3 }, 1, true),
      wearThroughout({ of: 'frames', cells: [25] }, 1, false),
    )(hatted);
    expect(range(72).filter((cell) => wornAt(limited, cell).length > 0)).toEqual([24, 26, 27]);
    const shown = async (project: Project) => patchOf(await pixelsAt(project, 0), HAT_COLOUR).area;
    expect(await shown(changeLayer(1, { isBehind: true })(hatted))).toBeLessThan(0.9 * (await shown(hatted)));
  });

  test('a frame that has no pin gets one, and the layer outlasts a project file', async () => {
    const fresh = await withPixels(hatted, [[9, cellOf(pet.sheet, 10)]]);
    expect(needsTracking(fresh)).toBe(true);
    const tracked = await withLayersTracked(fresh, context);
    const into = newContext();
    const { project } = await drop({ 'a.petsmith': await projectFile(tracked, context) }, { into });
    expect(patchOf((await into.compositor.renderCell(project, 9)).pixels, HAT_COLOUR).area).toBeGreaterThan(
      300,
    );
  });

  test('it is no fault of the art', async () => {
    const cinder = await samplePet();
    expect(await findingsOf(await wear(cinder, hat, context))).toEqual([]);
  });

  test('one unlike picture is asked about, and a picture of the pet is not', async () => {
    const isAsked = async (art: Pixels) =>
      !!(await thingAmong(
        await readDrop(inputsOf({ 'IMG_7.png': await encodePng(art) }), context, {}),
        pet.project,
        3,
        compositor,
      ));
    expect([await isAsked(hatPicture()), await isAsked(cellOf(pet.sheet, 0))]).toEqual([true, false]);
  });
});

describe('finish', () => {
  const outline = (width: number, isSquare = false) => ({ width, colour: [0, 255, 255], isSquare });

  test('an outline and a hat make room, and without them every pixel is as it was', async () => {
    const cinder = await samplePet();
    const styled = await inOneStep(
      await wear(cinder, hat, context),
      setStyle(WHOLE_PET, 'outline', outline(14)),
    );
    expect(styled.fit.scale).toBeLessThan(0.95);
    for (const cell of present(await cellsOf(styled))) expect(encloses(ROOM, cell.box)).toBe(true);
    expect(
      await inOneStep(styled, inOrder(removeLayer(1), setStyle(WHOLE_PET, 'outline', undefined))),
    ).toEqual(cinder);
  });

  test('an outline is as wide as asked, and the nearest setting counts', async () => {
    const styled = inOrder(
      setStyle(WHOLE_PET, 'outline', outline(4)),
      setStyle({ of: 'row', row: 1 }, 'outline', outline(7)),
      setStyle({ of: 'frames', cells: [9] }, 'outline', outline(0)),
    )(pet.project);
    const growthIn = async (cell: number) => {
      const art = await compositor.renderCell(styled, cell);
      return Math.round((boundsOf(art.pixels, 127).height - boundsOf(bareOf(art).pixels, 127).height) / 2);
    };
    expect(await Promise.all([0, 8, 9].map(growthIn))).toEqual([4, 7, 0]);
  });

  test('making room keeps a mirrored run following', async () => {
    const lopsided = inOrder(moveFrames(standardCells(0), 44, 0), mirrorRun('running-right'))(pet.project);
    const edit = inOrder(
      setStyle(WHOLE_PET, 'outline', outline(8)),
      makeRoom(await compositor.renderBare(lopsided)),
    );
    expect(withMirrorFollowing(edit)(lopsided)).toMatchObject({
      mirroredRun: 'running-left',
      fit: expect.anything(),
    });
  });

  test('pixel art fills its cell by whole blocks, however often room is made', async () => {
    const sprite = paint(createPixels(CELL.width, CELL.height), (x, y) =>
      x >= 68 && x < 124 && y >= 100 && y < 200 ? [40 * ((x >> 2) % 3), 90 * ((y >> 2) % 2), 200] : null,
    );
    const filled = await inOneStep(await withPixels(BLANK_PROJECT, [[0, sprite]]), setFillsCell(true));
    const [{ pixels, box }] = await cellsOf(filled);
    expect(pixelArtBlock(crop(pixels, box))).toBe(7);
    expect(await inOneStep(filled, inOrder())).toEqual(filled);
  });

  test('filling the cell enlarges a small pet', async () => {
    const filled = await inOneStep(pet.project, setFillsCell(true));
    const all = unionOf(present(await cellsOf(filled)).map(({ box }) => box));
    expect(filled.fit.scale).toBeGreaterThan(1.1);
    expect(Math.max(all.width / CELL.width, all.height / CELL.height)).toBeGreaterThan(0.9);
    expect(encloses(ROOM, all)).toBe(true);
  });

  test.each([4.3, 5.6, 7])(
    'blurred blocks of about %f px are found, and come out as they were drawn',
    async (pitch) => {
      const next = wobble(pitch * 10);
      const inks = [
        [200, 60, 50],
        [40, 60, 160],
        [240, 220, 120],
        [30, 30, 30],
      ];
      const sprite = range(20).map(() => range(18).map(() => inks[Math.floor(2 + 2 * next())]));
      const linesFor = (count: number) =>
        range(count + 1).map((line) => 4 * (30 + line * pitch + 0.14 * pitch * next()));
      const [xs, ys] = [linesFor(18), linesFor(20)];
      const large = paint(
        createPixels(4 * CELL.width, 4 * CELL.height),
        (x, y) =>
          sprite[ys.findLastIndex((line) => line <= y)]?.[xs.findLastIndex((line) => line <= x)] ?? null,
      );
      const blurry = await withPixels(BLANK_PROJECT, [[0, scaled(scaled(large, 0.125), 2)]]);

      const { project, isClear } = await snappedToGrid(blurry, 4, context);
      const [{ block }, { pixels, box }] = [snapOf(project), await compositor.renderCell(project, 0)];
      expect([isClear, block, box.width, box.height]).toEqual([
        true,
        Math.round(pitch),
        18 * block,
        20 * block,
      ]);
      expect(pixelArtBlock(crop(pixels, box))).toBe(block);
      const right = sprite.flatMap((line, y) =>
        line.map(
          (ink, x) =>
            colourDistance(ink, colourAt(pixels, box.x + x * block, box.y + y * block).slice(0, 3)) < 60,
        ),
      );
      expect(shareOf(right, Boolean)).toBeGreaterThan(0.97);
    },
  );
});

describe('colour', () => {
  test('settings add up from the pet to the frame, and a mirrored run follows its original', async () => {
    const turned = inOrder(
      mirrorRun('running-right'),
      setStyle(WHOLE_PET, 'lightness', -0.3),
      setStyle({ of: 'row', row: 1 }, 'saturation', -1),
    )(pet.project);
    const bellyIn = async (project: Project, cell: number) =>
      labOf(colourAt(await pixelsAt(project, cell), 96, 180));
    const [plain, idle, left] = [
      await bellyIn(pet.project, 0),
      await bellyIn(turned, 0),
      await bellyIn(turned, 16),
    ];
    expect(idle.l).toBeLessThan(plain.l - 5);
    expect(left.l).toBeLessThan(plain.l - 5);
    expect(Math.hypot(left.a, left.b)).toBeLessThan(2);
  });

  test('matching takes out a tint, in a row or in one frame, and leaves a prop its own colour', async () => {
    const cinder = await samplePet();
    const [cells, PROP] = [await cellsOf(cinder), [40, 110, 220]];
    const spoilt = [...standardCells(6), 26].map((cell) => {
      const art = mapColours(cells[cell].pixels, (colour) => fromLab(labPlus(toLab(colour), [-3, -9, 3])));
      if (cell !== 26) drawLimb(art, PROP, 14, { x: 96, y: 165 });
      return [cell, art] as const;
    });
    const tinted = await withPixels(cinder, spoilt);
    expect(
      (await applyFixes(tinted, judge, { rules: ['all'] })).mended.map(({ rule }) => rule),
    ).not.toContain('colour-drift');
    const { cells: fixed, mended } = await applyFixes(tinted, judge, { rules: ['colour-drift'] });
    expect(mended.map((finding) => finding.cells)).toEqual([[26], standardCells(6)]);
    const head = { ...CELL, height: 140 };
    for (const cell of [26, 48])
      expect(meanDeltaE(crop(cells[cell].pixels, head), crop(fixed[cell].pixels, head))).toBeLessThan(3);
    expect(deltaE(colourAt(fixed[48].pixels, 96, 165), PROP)).toBeLessThan(12);
    expect(fixed[25]).toBe((await cellsOf(tinted))[25]);
  });

  test('a colour that the pet lacks is reported', async () => {
    const { notes } = await restyle(
      pet.project,
      { recolour: [{ from: [255, 0, 255], to: [0, 0, 0] }] },
      context,
    );
    expect(notes.map(say)).toEqual([expect.stringContaining('nothing was recoloured for #ff00ff')]);
  });
});

describe('repeating a retouch', () => {
  const GREEN = [0, 220, 90];
  const eyeIn = (cell: number) => carried(pet.heads.get(cell), { x: 0.5 * pet.radius, y: -0.1 * pet.radius });
  const rows = [...standardCells(0), ...standardCells(2)];

  test.each([
    ['a stroke', softBrush(0, { colour: GREEN, opacity: 1 }, [{ ...eyeIn(0), pressure: 1 }], 10)],
    ['a fill', fill(0, GREEN, eyeIn(0), 48)],
  ])('%s reaches the same eye in other frames, but not a blink, and never piles up', async (_, edit) => {
    const { project, missed } = await repeatRetouch(edit(pet.project), 0, rows, context);
    expect(missed).toEqual([2, 18]);
    for (const cell of difference(rows, missed))
      expect(distanceBetween(patchOf(await pixelsAt(project, cell), GREEN), eyeIn(cell))).toBeLessThan(2);
    expect((await repeatRetouch(project, 0, rows, context)).project).toEqual(project);
    expect((await repeatRetouch(project, 1, rows, context)).project.cells[0]).toBe(project.cells[0]);
    expect(clearRetouches(rows)(project)).toEqual(pet.project);
  });
});
