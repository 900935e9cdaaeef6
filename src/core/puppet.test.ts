// What the puppet makes of particular kinds of drawing and rig.
import { maxBy } from 'es-toolkit';
import { expect, test, vi } from 'vitest';
import { colourAt, oval, paint } from '../../test/support/art';
import { cellsOf, context, findingsOf } from '../../test/support/core';
import { drawLimb, patchOf, solidPixelsOf, wobble } from '../../test/support/creatures';
import { drawFigure, PARTS } from '../../test/support/figures';
import { puppetOf, spread, stillOf, warningsOnceExported } from '../../test/support/puppets';
import { animate, usualMoves } from '../arrange/animate';
import { notesOnMadeUp } from '../arrange/keepWhole';
import { ACTIONS, SIDE_RUNS } from '../atlas/actions';
import { Compositor } from '../atlas/compositor';
import { moved } from '../atlas/edits/placement';
import { inFit } from '../atlas/fit';
import { toCellPoint } from '../atlas/frameSpace';
import { CELL } from '../atlas/grid';
import { toSketch } from '../atlas/pose/mesh';
import { strokeRuns } from '../atlas/touches';
import { present } from '../helpers/lists';
import { localJobs } from '../jobs/jobs';
import { say } from '../messages';
import { performActions } from '../motion/puppet/act/perform';
import { cellsOfAnimated } from '../motion/puppet/openCells';
import { clearPose } from '../motion/puppet/poseEdits';
import { brushed } from '../motion/puppet/rig/editRig';
import { inPalette } from '../pixels/blocks';
import { colourDistance, colourOf } from '../pixels/colour';
import { hardened, outlined } from '../pixels/edges';
import { bottomOf, inset } from '../pixels/geometry';
import { blockSizeOf } from '../pixels/pixelArt';
import { createPixels, differenceBetween, words, type Pixels } from '../pixels/pixels';
import { regionOf, runsOf, visibleStencil } from '../pixels/regions';
import { scaled } from '../pixels/resample';
import { regionsIn, stencilWhere } from '../pixels/stencils';

test('a hop’s squash is not taken for a change of size', async () => {
  const { project } = await puppetOf(drawFigure('blob', 3), { 'running-right': { strength: 1 } });
  expect((await warningsOnceExported(project)).filter((text) => text.includes('swells'))).toEqual([]);
});

test('a box has no neck to bend at, and its tilt is not taken for a change of size', async () => {
  const box = paint(createPixels(400, 400), (x, y) =>
    Math.abs(x - 200) < 85 && Math.abs(y - 200) < 160
      ? y % 40 > 20
        ? [220, 150, 90]
        : [200, 150, 90]
      : null,
  );
  for (const x of [165, 235]) drawLimb(box, PARTS.eye, 12, { x, y: 147 });
  const { project, drawing } = await puppetOf(box, { waving: { strength: 1 }, review: { strength: 1 } });
  expect(drawing.rig).toMatchObject({ plan: 'floating', head: { hasNeck: false } });
  expect((await warningsOnceExported(project)).filter((text) => text.includes('swells'))).toEqual([]);
});

test('a boxy robot keeps its neck', async () => {
  const robot = paint(createPixels(400, 400), (x, y) =>
    y > 40 && y < 360 && Math.abs(x - 200) < (y >= 180 && y < 200 ? 25 : 85) ? PARTS.body : null,
  );
  for (const x of [165, 235]) drawLimb(robot, PARTS.eye, 12, { x, y: 110 });
  expect((await puppetOf(robot, { idle: { strength: 1 } })).drawing.rig.head.hasNeck).toBe(true);
});

test('a floating pet bobs further the stronger its move', async () => {
  const riseAt = async (strength: number) => {
    const { cells } = await puppetOf(drawFigure('floating', 1), { waiting: { strength } });
    return spread(cellsOfAnimated('waiting').map((cell) => bottomOf(cells[cell].box)));
  };
  expect(await riseAt(1.5)).toBeGreaterThan(2 * (await riseAt(0.5)));
});

test('a drawing is prepared once for all its poses', async () => {
  const still = await stillOf(drawFigure('biped', 3));
  const prepareForPosing = vi.fn(localJobs.prepareForPosing);
  const compositor = new Compositor(context.sources, { ...localJobs, prepareForPosing });
  const { project } = await animate(still, usualMoves(still, SIDE_RUNS), { ...context, compositor });
  await compositor.renderSheet(project);
  expect(prepareForPosing).toHaveBeenCalledOnce();
});

test('made-up actions are named, unless they are all nine', async () => {
  const still = await stillOf(drawFigure('biped', 3));
  const made = await animate(still, usualMoves(still, ACTIONS), context);
  const saidOf = (played: typeof made.played) => notesOnMadeUp({ ...made, played }).map((note) => say(note));
  expect(saidOf(made.played)).toEqual(['All nine actions were made up from one pose.']);
  expect(saidOf({ waving: made.played.waving })).toEqual(['Waving was made up from one pose.']);
});

test('pixel art stays on its grid, in its palette and inside its outline', async () => {
  const small = inPalette(hardened(scaled(drawFigure('biped', 2), 0.1), 1), Object.values(PARTS));
  const sprite = outlined(small, { width: 1, colour: [0, 0, 0], isSquare: true });
  const { project, cells, row } = await puppetOf(sprite);
  const { scale } = inFit(project.cells[0], project.fit).placement;
  expect(scale).toBeGreaterThan(1);
  const palette = new Set([0, ...words(cells[0].pixels)]);
  for (const cell of present(cells)) {
    expect(blockSizeOf(cell.pixels) % scale).toBe(0);
    expect(words(cell.pixels).filter((colour) => !palette.has(colour))).toHaveLength(0);
    const { data } = cell.pixels;
    const bared = solidPixelsOf(cell.pixels).filter(
      (pixel) =>
        data[4 * pixel] > 0 &&
        [1, -1, CELL.width, -CELL.width].some((step) => data[4 * (pixel + step) + 3] === 0),
    );
    expect(bared).toEqual([]);
  }
  expect(differenceBetween(row('waving')[1], cells[0].pixels)).toBeGreaterThan(2);
});

test.each([1, 2, 3])('a line of single pixels stays whole in every frame (%i)', async (seed) => {
  const next = wobble(seed);
  const balloon = paint(createPixels(64, 64), (x, y) =>
    Math.hypot(x - 32, y - 20) < 16 ? PARTS.head : null,
  );
  for (const x of [26, 38])
    paint(balloon, (across, y) => (Math.hypot(across - x, y - 18) < 2.5 ? PARTS.eye : null));
  for (let [x, y] = [32, 36]; y < 58; x += Math.round(next()), y++)
    balloon.data.set([...PARTS.eye, 255], 4 * (64 * y + x));
  const { cells, drawing } = await puppetOf(balloon);
  expect(regionsIn(visibleStencil(drawing.sketch.pixels), 'sides')).toHaveLength(1);
  const torn = present(cells).filter(({ pixels }) => regionsIn(visibleStencil(pixels)).length > 1);
  expect(torn).toHaveLength(0);
});

test('a pet that is set to float glides, and stands level again when a pose is taken off', async () => {
  const art = drawFigure('biped', 1);
  const { drawing } = await puppetOf(art, { idle: { strength: 1 } });
  const moves = { 'running-right': { strength: 1 }, review: { strength: 1 } };
  const { project, cells, played } = await puppetOf(art, moves, { ...drawing.rig, plan: 'floating' });
  expect(played['running-right'].variant).toBe('glide');
  expect(project.cells[65].placement.y).not.toBe(project.cells[0].placement.y);
  expect((await cellsOf(clearPose(65)(project)))[65].box.y).toBe(cells[0].box.y);
});

test.each([1, 4])(
  'near the edge, a wave slides as one in steps of %i px, and loses none of its reach',
  async (step) => {
    const { drawing, cells } = await puppetOf(drawFigure('biped', 1));
    const block = (step * drawing.rig.space.scale) / drawing.frame.placement.scale;
    const waveAt = (dx: number) =>
      performActions(
        { ...drawing, sketch: { ...drawing.sketch, block }, frame: moved(drawing.frame, dx, 0) },
        [{ name: 'waving', stage: inset(CELL, 3), strength: 1 }],
      )[0].frames;
    const [{ box }, stances] = [cells[0], waveAt(0).map(({ pose }) => pose.stance)];
    for (const dx of [4, 5, 6].flatMap((gap) => [gap - box.x, CELL.width - gap - box.x - box.width])) {
      const frames = waveAt(dx);
      expect(spread(frames.map(({ placement }) => placement.x))).toBe(0);
      expect(frames.map(({ pose }) => pose.stance)).toEqual(stances);
    }
  },
);

test('an arm that is brushed in lifts off the body, which is painted in behind it', async () => {
  const art = drawFigure('blob', 1);
  drawLimb(art, PARTS.leftHand, 14, { x: 270, y: 270 }, { x: 262, y: 325 });
  const { rig, sketch } = (await puppetOf(art, { waving: { strength: 1 } })).drawing;
  const [root, tip] = [
    { x: 270, y: 270 },
    { x: 262, y: 325 },
  ].map((point) => toSketch(rig.space, point));
  const armed = brushed(
    { ...rig, limbs: [{ kind: 'arm', root, tip }] },
    { of: 'area', at: 0 },
    strokeRuns([root, tip], 16 * rig.space.scale),
    true,
    sketch,
  );
  const { row, rest, height, project } = await puppetOf(art, { waving: { strength: 1 } }, armed);

  expect(patchOf(rest, PARTS.leftHand).y - patchOf(row('waving')[1], PARTS.leftHand).y).toBeGreaterThan(
    0.1 * height,
  );
  const behind = toCellPoint(inFit({ ...project.cells[25], pose: undefined }, project.fit), {
    x: 262,
    y: 322,
  });
  const colour = colourAt(row('waving')[1], Math.floor(behind.x), Math.floor(behind.y));
  expect([colourDistance(colour, PARTS.body) < 12, colour[3]]).toEqual([true, 255]);
});

test('a pet at a desk leaves the desk as it is', async () => {
  const wood = [110, 60, 20];
  const art = paint(drawFigure('biped', 1), (x, y) =>
    y > 250 && y < 390 && x > 40 && x < 360 ? wood : null,
  );
  const { drawing } = await puppetOf(art, { idle: { strength: 1 } });
  const { row, rest } = await puppetOf(art, undefined, { ...drawing.rig, plan: 'seated', limbs: [] });
  const deskIn = (pixels: Pixels) =>
    maxBy(
      regionsIn(stencilWhere(pixels, (pixel) => colourDistance(colourOf(pixels, pixel), wood) < 30)),
      ({ area }) => area,
    ).box;
  for (const pixels of ACTIONS.flatMap(row))
    expect(
      [deskIn(pixels).width - deskIn(rest).width, deskIn(pixels).height - deskIn(rest).height].map(
        (by) => Math.abs(by) <= 2,
      ),
    ).toEqual([true, true]);
});

test('what is painted rigid keeps its shape', async () => {
  const art = drawFigure('blob', 1);
  drawLimb(art, PARTS.loose, 20, { x: 110, y: 295 });
  const moves = { jumping: { strength: 1 } };
  const soft = await puppetOf(art, moves);
  const { rig, sketch } = soft.drawing;
  const stiff = await puppetOf(
    art,
    moves,
    brushed(rig, { of: 'rigid' }, strokeRuns([toSketch(rig.space, { x: 110, y: 295 })], 26), true, sketch),
  );
  const squashIn = ({ row }) => {
    const pixels = row('jumping')[0];
    const { box } = regionOf(
      runsOf(stencilWhere(pixels, (pixel) => colourDistance(colourOf(pixels, pixel), PARTS.loose) < 50)),
    );
    return box.width / box.height;
  };
  expect(squashIn(soft)).toBeGreaterThan(1.15);
  expect(squashIn(stiff)).toBeLessThan(1.06);
});

test.each([
  ['tall', { width: 200, height: 500 }],
  ['wide', { width: 500, height: 260 }],
])('a %s shape with no parts becomes a whole pet with nothing to warn of', async (_, size) => {
  const { project } = await puppetOf(oval(600, 600, { x: 50, y: 50, ...size }));
  expect((await findingsOf(project)).map(({ rule }) => rule)).toEqual(['made-up']);
});
