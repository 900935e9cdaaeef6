// Stand-ins for the kinds of art that artists were found to bring.
import { clamp, range, uniq } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { colourAt, paint } from '../../test/support/art';
import { cellsOf, compositor, drop, findingsOf, judge } from '../../test/support/core';
import { actedStrip, GREEN, inLine, noisy, strip, stripSet, type Creature } from '../../test/support/strips';
import { standardCells } from '../atlas/actions';
import { flipFrames, scaleFrames } from '../atlas/edits/placement';
import { fitOf } from '../atlas/fit';
import { CELL } from '../atlas/grid';
import type { Project } from '../atlas/project';
import { cutPicture } from '../cutout/cutPicture';
import { footingOf, shapeOfCell } from '../cutout/shape';
import { present } from '../helpers/lists';
import { destinationsOf } from '../import/frameNames';
import { applyFixes } from '../lint/applyFixes';
import { placesOf } from '../lint/finding';
import { isCostly } from '../lint/wanted';
import { say } from '../messages';
import { turnRun } from '../motion/runFacing';
import { jumpHeightIn, liftJump, setJumpHeight } from '../motion/steady/jumpHeight';
import { encodePng } from '../pixels/codecs';
import { mixColours } from '../pixels/colour';
import { encloses } from '../pixels/geometry';
import { boundsOf, countFilled, createPixels, crop, type Pixels } from '../pixels/pixels';

const [ORANGE, BLUE] = [
  [240, 160, 40],
  [40, 40, 200],
];
const [lilac, magenta] = [noisy([244, 225, 252], 2), noisy([250, 5, 250], 3)];
const figure = (more: Partial<Creature> = {}) =>
  encodePng(strip([{ x: 100, ...more }], () => GREEN, 300, 220));
const sequence = async (stem: string, count: number, more: (at: number) => Partial<Creature> = () => ({})) =>
  Object.fromEntries(
    await Promise.all(range(count).map(async (at) => [`${stem}${at + 1}.png`, await figure(more(at))])),
  );
const namesIn = ({ cells }: Project, row: number) =>
  uniq(standardCells(row).map((cell) => cells[cell]?.name));
const walking = (lean: number) => (at: number) => ({ lean, stride: at % 2 ? 30 : 8 });
const cut = async (picture: Pixels) => (await cutPicture(picture, { source: '' }, 'a.png', {})).lines.flat();

describe('choosing', () => {
  test('a lone still is the pet, whatever it is called', async () => {
    expect(namesIn((await drop({ '02_walk.png': await figure() })).project, 0)).toEqual(['02_walk.png']);
  });

  test('the plain picture beside named ones is idle', async () => {
    const files = {
      'tabby.png': await figure(),
      'tabby_eating.png': await figure({ with: 'ball' }),
      'tabby_sleep.png': await figure({ slump: 0.5 }),
    };
    expect(namesIn((await drop(files)).project, 0)).toEqual(['tabby.png']);
  });

  test('among poses whose names say nothing, it is the upright one with no prop', async () => {
    const poses = { a: { slump: 0.4 }, b: { with: 'ball' }, c: {}, d: { lean: 14, with: 'arm' } };
    const files = await Promise.all(
      Object.entries(poses).map(async ([name, pose]) => [`${name}.png`, await figure(pose)]),
    );
    expect(namesIn((await drop(Object.fromEntries(files))).project, 0)).toEqual(['c.png']);
  });

  test('a pack that is named by headings runs left and right, and is idle awake', async () => {
    const { project } = await drop({
      'Awake.png': await figure(),
      ...(await sequence('sleep', 2, () => ({ slump: 0.5 }))),
      ...(await sequence('right', 2, walking(12))),
      ...(await sequence('left', 2, walking(-12))),
      ...(await sequence('upleft', 2, walking(-6))),
    });
    expect([0, 1, 2, 5].map((row) => namesIn(project, row)[0])).toEqual([
      'Awake.png',
      'right1.png',
      'left1.png',
      'sleep1.png',
    ]);
  });

  test('a variant is another take, and no part of the loop', async () => {
    const { project } = await drop({
      ...(await sequence('idle/a', 3)),
      ...(await sequence('idle_look/a', 6, () => ({ patch: BLUE }))),
    });
    expect(namesIn(project, 0)).toEqual(['idle/a1.png', 'idle/a2.png', 'idle/a3.png']);
    expect(project.shelf.map(({ row, frames }) => [row, frames.length])).toEqual([[0, 6]]);
  });

  test('a drawn loop wins over a still, though it has the pet’s name too', async () => {
    const { project } = await drop({
      'mochi-cat-idle.png': await actedStrip('idle'),
      'idle.png': await figure(),
    });
    expect(namesIn(project, 0)).toEqual(['mochi-cat-idle.png']);
  });

  test('frames that are counted through are one loop, whatever their phases are called', async () => {
    const names = ['1_crouch', '2_rise', '3_peak', '4_land', '5_crouch'].map((name) => `jump/${name}.png`);
    const files = await Promise.all(
      names.map(async (name, at) => [name, await figure({ stride: 8 + 3 * at })]),
    );
    expect(
      namesIn((await drop({ 'idle.png': await figure(), ...Object.fromEntries(files) })).project, 4),
    ).toEqual(names);
  });

  test('“awake” is idle only where nothing else is said', () => {
    expect(destinationsOf(['awake.png', 'wave-awake.png'])).toEqual([{ row: 0 }, { row: 3 }]);
  });

  test('tall tiles are not taken in pairs', async () => {
    const isBody = (x: number, y: number, size: number) =>
      Math.hypot((x - 16) / (9 * size), (y - 60) / (22 * size) + 1) < 1;
    const sheet = paint(createPixels(256, 64), (x, y) =>
      isBody(x % 32, y, 1 - 0.06 * (x >> 5)) ? ORANGE : null,
    );
    expect(await cut(sheet)).toHaveLength(8);
  });

  test('a broken pet.json does not stop the strips beside it', async () => {
    const { project, notes } = await drop({
      'pet.json': '{"id": ',
      'idle.png': await actedStrip('idle'),
      'waving.png': await actedStrip('waving'),
    });
    expect(namesIn(project, 3)).toEqual(['waving.png']);
    expect(notes).toMatch(/pet\.json.*left out/);
  });
});

describe('facing', () => {
  test.each([12, -12])('a walk that leans by %i runs the way that it faces', async (lean) => {
    const { project } = await drop({
      'base.png': await figure(),
      ...(await sequence('walk', 4, walking(lean))),
    });
    expect([8, 16].map((cell) => project.cells[cell].placement.flipped)).toEqual([lean < 0, lean > 0]);
  });

  test('turning a run turns its mirror image too, and no rule contradicts the artist', async () => {
    const { project } = await drop({ 'running-right.png': await actedStrip('running-right') });
    const rulesOf = async (pet: Project) => (await findingsOf(pet)).map(({ rule }) => rule);
    const turned = turnRun('running-left')(project);
    expect([8, 16].map((cell) => turned.cells[cell].placement.flipped)).toEqual([true, false]);
    expect(await rulesOf(turned)).not.toContain('runs-backwards');
    expect(await rulesOf(flipFrames(range(8, 24))(turned))).toContain('runs-backwards');
  });
});

describe('standing', () => {
  test('a pose that leans keeps its feet', async () => {
    const leaning = strip(inLine(6, 170, (at) => ({ stride: 16, lean: [0, 22, 0, -22, 0, 10][at] })));
    const { project } = await drop({
      'idle.png': await encodePng(strip(inLine(6, 170, () => ({ stride: 16 })))),
      'review.png': await encodePng(leaning),
    });
    const cells = await cellsOf(project);
    const feet = standardCells(8).map((cell) => footingOf(shapeOfCell(cells[cell])));
    expect(Math.max(...feet) - Math.min(...feet)).toBeLessThanOrEqual(2);
  });

  test('a higher jump costs size, and a lower one gives it back', async () => {
    const { project } = await drop({
      'idle.png': await actedStrip('idle'),
      'jumping.png': await actedStrip('jumping'),
    });
    const withHeight = async (pet: Project, px: number) =>
      setJumpHeight(await compositor.renderBare(pet), px)(pet);
    const high = await withHeight(project, 70);
    expect(jumpHeightIn(await compositor.renderBare(high))).toBe(70);
    expect(high.fit.scale).toBeLessThan(0.85);
    expect(present(await cellsOf(high)).every(({ box }) => encloses(CELL, box))).toBe(true);
    expect((await withHeight(high, 10)).fit).toBeUndefined();
  });
});

describe('cutting', () => {
  test('a cross between four panels is left out', async () => {
    const panels = [100, 330].flatMap((x) => [200, 430].map((y) => ({ x, y })));
    const picture = paint(
      strip(panels, () => GREEN, 460, 440),
      (x, y) => (Math.abs(x - 220) < 2 || Math.abs(y - 230) < 2 ? [255, 255, 255] : null),
    );
    expect((await cut(picture)).map(({ figure: { shape } }) => shape.box.width)).toEqual([80, 80, 80, 80]);
  });

  test('paint that is only like a dithered floor stays', async () => {
    const inOval = (x: number, y: number, radius: number) => Math.hypot(x - 100, y - 90) < radius;
    const picture = paint(createPixels(200, 200), (x, y) => {
      const floor = mixColours([196, 134, 74], [112, 64, 40], clamp((y - 150) / 12, 0, 1));
      const colour = inOval(x, y, 30) ? [216, 170, 140] : inOval(x, y, 48) ? [236, 236, 236] : floor;
      const threshold = [0, 2, 3, 1][(x % 2) + 2 * (y % 2)] / 4;
      return colour.map(
        (value, channel) => [36, 36, 85][channel] * Math.floor(value / [36, 36, 85][channel] + threshold),
      );
    });
    const [{ pixels }] = await cut(picture);
    expect(
      countFilled(
        crop(pixels, { x: (pixels.width >> 1) - 15, y: (pixels.height >> 1) - 15, width: 30, height: 30 }),
      ),
    ).toBe(900);
  });

  test('pale crumbs outside a dark outline go', async () => {
    const picture = paint(createPixels(300, 300), (x, y) => {
      const [radius, isCrumb] = [
        Math.hypot(x - 150, y - 150),
        Math.floor(12 * Math.atan2(y - 150, x - 150)) % 2 === 0,
      ];
      return radius < 90 ? [50, 40, 60] : radius < 97 && isCrumb ? [234, 212, 240] : lilac(x, y);
    });
    const [{ pixels }] = await cut(picture);
    expect(countFilled(pixels) / (Math.PI * 90 ** 2)).toBeCloseTo(1, 1);
    expect(boundsOf(pixels).width).toBeLessThanOrEqual(182);
  });

  test.each([
    [
      'sheer cloth comes out cream and partly clear',
      (depth: number) => mixColours([255, 0, 255], [245, 215, 160], 0.58 + depth / 200),
      false,
    ],
    ['pink paint stays as it is', (depth: number) => [250 - depth, 140 - depth / 2, 200 - depth], true],
  ])('on magenta, %s', async (_, colourAtDepth, isPaint) => {
    const picture = paint(createPixels(260, 260), (x, y) => {
      const depth = 45 - Math.hypot(x - 170, y - 130);
      return Math.hypot(x - 100, y - 130) < 50 ? ORANGE : depth > 0 ? colourAtDepth(depth) : magenta(x, y);
    });
    const [
      {
        pixels,
        figure: { art },
      },
    ] = await cut(picture);
    const [, green, blue, alpha] = colourAt(pixels, 200 - art.crop.x, 130 - art.crop.y);
    expect([alpha === 255, blue > green]).toEqual([isPaint, isPaint]);
  });

  test('a game’s tiles are its frames, however large one effect is', async () => {
    const picture = paint(createPixels(400, 100), (x, y) =>
      Math.hypot((x % 100) - 50, y - 60) < 12
        ? BLUE
        : x > 100 && x < 200 && Math.hypot(x - 150, y - 50) < 30
          ? [255, 255, 255]
          : null,
    );
    const { lines } = await cutPicture(picture, { source: '' }, 'attack1.png', { isInSequence: true });
    expect(lines.map(({ length }) => length)).toEqual([4]);
  });
});

test('Repair leaves a costly fix until it is asked for', async () => {
  const { project } = await drop(await stripSet());
  const lifted = scaleFrames(standardCells(4), 0.7)(liftJump(await cellsOf(project), 70)(project));
  const sparing = await applyFixes(lifted, judge, { rules: ['all'], costly: [] });
  expect(sparing.mended.filter(({ fix }) => isCostly(fix))).toEqual([]);
  expect(sparing.spared.map(({ fix }) => say(fix.label)).join()).toMatch(/shrink the whole pet by \d\d%/);
  const costly = sparing.spared.map((each) => placesOf(each)[0]);
  expect(fitOf((await applyFixes(lifted, judge, { rules: ['all'], costly })).project).scale).toBeLessThan(
    0.88,
  );
});
