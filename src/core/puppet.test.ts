import { omit, range, sum } from 'es-toolkit';
import { describe, expect, test, vi } from 'vitest';
import { cellArt, colourAt, oval, paint } from '../../test/support/art';
import { cellsOf, context, drop, findingsOf } from '../../test/support/core';
import { drawLimb, patchOf, solidPixelsOf, wobble } from '../../test/support/creatures';
import { drawFigure, PARTS, PLANS } from '../../test/support/figures';
import { animate, usualMoves, type Moves } from '../arrange/animate';
import { notesOnMadeUp } from '../arrange/keepWhole';
import { ACTIONS, SIDE_RUNS, type Action } from '../atlas/actions';
import { Compositor } from '../atlas/compositor';
import { mapFrames } from '../atlas/edits/cells';
import { changeFrames, moved } from '../atlas/edits/placement';
import { brush, withCut } from '../atlas/edits/retouch';
import { toCellPoint, toSourceRuns } from '../atlas/frameSpace';
import { CELL, LOOK_CELLS, lookDirection } from '../atlas/grid';
import { facetsOf, fromSketch, throughPose, toSketch } from '../atlas/pose/mesh';
import type { Rig } from '../atlas/pose/poseSchema';
import { inOrder, type Project } from '../atlas/project';
import { parseProject } from '../atlas/storedProject';
import { strokeRuns } from '../atlas/touches';
import { sourcePicture } from '../export/cellPictures';
import { present } from '../helpers/lists';
import { factorOff, greatest, smallest } from '../helpers/numbers';
import { localJobs } from '../jobs/jobs';
import { isFault } from '../lint/finding';
import { say } from '../messages';
import { handPoserOf } from '../motion/puppet/act/byHand';
import { performActions } from '../motion/puppet/act/perform';
import { ANIMATED, cellsOfAnimated, openCellsOf, type Animated } from '../motion/puppet/openCells';
import { clearPose, setPose } from '../motion/puppet/poseEdits';
import { addCutOut, paintRigid, removePart } from '../motion/puppet/rig/editRig';
import { inPalette } from '../pixels/blocks';
import { encodePng } from '../pixels/codecs';
import { colourDistance, colourOf } from '../pixels/colour';
import { centreOfPixel } from '../pixels/depths';
import { hardened, outlined } from '../pixels/edges';
import { bottomOf, distanceBetween, inset } from '../pixels/geometry';
import { blockSizeOf } from '../pixels/pixelArt';
import {
  alphaAt,
  countFilled,
  createPixels,
  differenceBetween,
  samePixels,
  words,
  type Pixels,
} from '../pixels/pixels';
import { connectedRegions, regionOf, runsOf, visibleStencil } from '../pixels/regions';
import { scaled } from '../pixels/resample';
import { regionsIn, stencilWhere } from '../pixels/stencils';
import { centroidOf, signedAreaOf } from '../pixels/triangles';
import { dotOf, meanOf, minus } from '../pixels/vectors';

const stillOf = async (art: Pixels) => (await drop({ 'x.png': await encodePng(art) })).project;

async function puppetOf(art: Pixels, moves?: Moves, rig?: Rig) {
  const still = await stillOf(art);
  const { project, drawing } = await animate(still, moves ?? usualMoves(still, ANIMATED), context, rig);
  const cells = await cellsOf(project);
  const row = (name: Animated): Pixels[] => cellsOfAnimated(name).map((cell) => cells[cell].pixels);
  return { still, project, drawing, cells, row, rest: cells[0].pixels, height: cells[0].box.height };
}

async function warningsOnceExported(project: Project) {
  const drawn = mapFrames((frame) => omit(frame, ['madeUp']))(project);
  return (await findingsOf(drawn)).filter(isFault).map(({ message }) => say(message));
}

const spread = (values: number[]) => greatest(values) - smallest(values);

/** The head with its eyes: its middle, and its longest spread over its shortest, which no turning changes. */
function headIn(pixels: Pixels, colour: readonly number[]) {
  const points = solidPixelsOf(pixels)
    .filter((pixel) =>
      [colour, PARTS.eye, PARTS.white].some((each) => colourDistance(colourOf(pixels, pixel), each) < 90),
    )
    .map((pixel) => centreOfPixel(pixels, pixel));
  const middle = meanOf(points);
  const moment = (a: string, b: string) =>
    sum(points.map((point) => (point[a] - middle[a]) * (point[b] - middle[b])));
  const [mean, gap] = [
    (moment('x', 'x') + moment('y', 'y')) / 2,
    Math.hypot((moment('x', 'x') - moment('y', 'y')) / 2, moment('x', 'y')),
  ];
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return {
    x: (smallest(xs) + greatest(xs)) / 2,
    y: (smallest(ys) + greatest(ys)) / 2,
    proportion: Math.sqrt((mean + gap) / (mean - gap)),
  };
}

/** A seam would show as pixels that are not solid, between two that are. A narrow gap between limbs has soft sides. */
function pinholesIn({ data, width }: Pixels): number {
  let count = 0;
  for (let at = 3; at < data.length; at += 4)
    if (
      data[at] < 250 &&
      Math.min(data[at - 4], data[at + 4], data[at - 4 * width], data[at + 4 * width]) === 255
    )
      count++;
  return count;
}

const SEEDS = (process.env.PUPPET_SEEDS ?? '1').split(',').map(Number);

describe.each(PLANS.flatMap((plan) => SEEDS.map((seed) => [plan, seed] as const)))(
  'a generated %s (%i)',
  async (plan, seed) => {
    const pet = await puppetOf(drawFigure(plan, seed));
    const { row, rest, height } = pet;

    test('is taken for what it is, and draws no warning', async () => {
      expect(pet.drawing.rig.plan).toBe(plan);
      expect((await findingsOf(pet.project)).filter(isFault)).toEqual([]);
    });

    test('draws none either when its frames are taken for drawn ones, as they are once exported', async () => {
      expect(await warningsOnceExported(pet.project)).toEqual([]);
    });

    test('has no tear, hole or fold in any frame', () => {
      for (const [cell, frame] of pet.project.cells.entries()) {
        if (!frame?.pose) continue;
        const { pixels } = pet.cells[cell];
        expect(regionsIn(visibleStencil(pixels, 60)), `pieces of cell ${cell}`).toHaveLength(1);
        expect(pinholesIn(pixels), `pinholes in cell ${cell}`).toBe(0);
        const folded = facetsOf(frame.pose).filter(
          ({ rest: before, moved }) =>
            signedAreaOf(before) * signedAreaOf(moved) < 0 &&
            alphaAt(pet.drawing.sketch.pixels, toSketch(frame.pose.rig.space, centroidOf(before))) > 127,
        );
        expect(folded, `folds in cell ${cell}`).toEqual([]);
      }
    });

    test('blinks on a short frame', () => {
      const eyeArea = (pixels: Pixels) => patchOf(pixels, PARTS.eye).area + patchOf(pixels, PARTS.white).area;
      const areas = row('idle').map((pixels) => eyeArea(pixels) / eyeArea(rest));
      expect(Math.min(areas[1], areas[2])).toBeLessThan(0.3);
      expect(areas.filter((area) => area < 0.6)).toHaveLength(1);
    });

    test('looks where it should', () => {
      const colour = plan === 'blob' ? PARTS.body : PARTS.head;
      const eyesIn = (pixels: Pixels) => minus(patchOf(pixels, PARTS.eye), headIn(pixels, colour));
      row('looks').forEach((pixels, at) => {
        const gone = dotOf(minus(eyesIn(pixels), eyesIn(rest)), lookDirection(LOOK_CELLS[at]));
        expect(gone, `look ${at}`).toBeGreaterThan(4);
      });
    });

    test('has nine actions that differ', () => {
      const unlike = (a: Action, b: Action) =>
        greatest(range(4).map((at) => differenceBetween(row(a)[at], row(b)[at])));
      expect(
        smallest(ACTIONS.flatMap((a, at) => ACTIONS.slice(0, at).map((b) => unlike(a, b)))),
      ).toBeGreaterThan(2);
    });

    test.runIf(plan !== 'blob')('keeps the proportions of its head', () => {
      const { proportion } = headIn(rest, PARTS.head);
      const changes = ANIMATED.flatMap(row).map((pixels) =>
        factorOff(headIn(pixels, PARTS.head).proportion / proportion),
      );
      expect(greatest(changes)).toBeLessThan(1.06);
    });

    describe.runIf(plan === 'biped' || plan === 'quadruped')('with limbs', () => {
      test('raises one to wave', () => {
        const rises = (plan === 'biped' ? [PARTS.leftHand, PARTS.rightHand] : [PARTS.rightFoot]).flatMap(
          (colour) => row('waving').map((pixels) => patchOf(rest, colour).y - patchOf(pixels, colour).y),
        );
        expect(greatest(rises) / height).toBeGreaterThan(0.15);
      });

      test.each(SIDE_RUNS)('lifts its feet in turn in %s', (run) => {
        const gaps = row(run).map(
          (pixels) => patchOf(pixels, PARTS.leftFoot).y - patchOf(pixels, PARTS.rightFoot).y,
        );
        expect(Math.min(greatest(gaps), -smallest(gaps)) / height).toBeGreaterThan(0.03);
      });

      test('keeps its feet where they are while it idles, fails, peers and looks', () => {
        const feet = (['idle', 'failed', 'review', 'looks'] as const)
          .flatMap(row)
          .map((pixels) => patchOf(pixels, PARTS.leftFoot));
        expect(Math.max(spread(feet.map(({ x }) => x)), spread(feet.map(({ y }) => y)))).toBeLessThan(1.5);
      });
    });
  },
);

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
  const { scale } = project.cells[0].placement;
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
  expect(connectedRegions(runsOf(visibleStencil(drawing.sketch.pixels)), 'sides')).toHaveLength(1);
  const torn = present(cells).filter(
    ({ pixels }) => connectedRegions(runsOf(visibleStencil(pixels))).length > 1,
  );
  expect(torn).toHaveLength(0);
});

test('a pet that is set to float glides, and stands level again when a pose is taken off', async () => {
  const art = drawFigure('biped', 1);
  const { drawing } = await puppetOf(art, { idle: { strength: 1 } });
  const moves = { 'running-right': { strength: 1 }, review: { strength: 1 } };
  const { project, cells } = await puppetOf(art, moves, { ...drawing.rig, plan: 'floating' });
  expect(project.puppet.moves['running-right'].variant).toBe('glide');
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
        [{ name: 'waving', strength: 1 }],
      )[0].frames;
    const [{ box }, stances] = [cells[0], waveAt(0).map(({ pose }) => pose.stance)];
    for (const dx of [4, 5, 6].flatMap((gap) => [gap - box.x, CELL.width - gap - box.x - box.width])) {
      const frames = waveAt(dx);
      expect(spread(frames.map(({ placement }) => placement.x))).toBe(0);
      expect(frames.map(({ pose }) => pose.stance)).toEqual(stances);
    }
  },
);

test('a lassoed arm lifts off the body, which is filled in behind it', async () => {
  const art = drawFigure('blob', 1);
  drawLimb(art, PARTS.leftHand, 14, { x: 270, y: 270 }, { x: 262, y: 325 });
  const plain = await puppetOf(art, { waving: { strength: 1 } });
  const { rig, sketch } = plain.drawing;
  const lasso = [
    [250, 250],
    [292, 250],
    [284, 345],
    [240, 345],
  ].map(([x, y]) => toSketch(rig.space, { x, y }));
  const { row, rest, height, project } = await puppetOf(
    art,
    { waving: { strength: 1 } },
    addCutOut(rig, lasso, sketch)[0],
  );

  expect(patchOf(rest, PARTS.leftHand).y - patchOf(row('waving')[1], PARTS.leftHand).y).toBeGreaterThan(
    0.1 * height,
  );
  const behind = toCellPoint({ ...project.cells[25], pose: undefined }, { x: 262, y: 322 });
  const colour = colourAt(row('waving')[1], Math.floor(behind.x), Math.floor(behind.y));
  expect([colourDistance(colour, PARTS.body) < 12, colour[3]]).toEqual([true, 255]);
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
    paintRigid(rig, [toSketch(rig.space, { x: 110, y: 295 })], 26, true, sketch),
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

test.each([
  ['tall', { width: 200, height: 500 }],
  ['wide', { width: 500, height: 260 }],
])('a %s shape with no parts becomes a whole pet with nothing to warn of', async (_, size) => {
  const { project } = await puppetOf(oval(600, 600, { x: 50, y: 50, ...size }));
  expect((await findingsOf(project)).map(({ rule }) => rule)).toEqual(['made-up']);
});
