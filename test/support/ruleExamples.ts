// One example of each rule, made from the sample pet. The tests run them, and the manual shows them.
import { range } from 'es-toolkit';
import { readFileSync } from 'node:fs';
import { makeUp } from '../../src/arrange/keepWhole';
import { rowOfAction, standardCells, type SideRun } from '../../src/atlas/actions';
import { copyCell, copyCells, keepInTray, moveToTray, setLayout } from '../../src/atlas/edits/cells';
import { setDetails, setOtherField } from '../../src/atlas/edits/details';
import { mirrorRun } from '../../src/atlas/edits/mirror';
import { flipFrames, moveFrames, rotateFrames, scaleFrames } from '../../src/atlas/edits/placement';
import { copyRow } from '../../src/atlas/edits/rows';
import { snapToBaseline } from '../../src/atlas/edits/snapping';
import { CELL, cellRect } from '../../src/atlas/grid';
import { inOrder, type Project } from '../../src/atlas/project';
import { setStyle, WHOLE_PET } from '../../src/atlas/style/edits';
import type { FindingSummary } from '../../src/core/summaries';
import type { JsonObject } from '../../src/helpers/json';
import { smallest } from '../../src/helpers/numbers';
import type { Target } from '../../src/hosts/target';
import { awesomeCodexPet } from '../../src/hosts/targets/awesomeCodexPet';
import { portable } from '../../src/hosts/targets/portable';
import { turnRun } from '../../src/motion/runFacing';
import { decodeImage, encodeLosslessWebp, encodePng } from '../../src/pixels/codecs';
import { mixColours } from '../../src/pixels/colour';
import { shifted } from '../../src/pixels/geometry';
import { drawOver } from '../../src/pixels/painting';
import { fromLab, labPlus, mapColours, toLab, type Lab } from '../../src/pixels/perceptual';
import { createPixels, crop, paste, type Pixels } from '../../src/pixels/pixels';
import { scaled } from '../../src/pixels/resample';
import { warp } from '../../src/pixels/warp';
import { paint } from './art';
import { cellsOf, checked, context, drop, sheetOf } from './core';
import { zipOf, type Files } from './files';
import { withFringe, withPixels, withSliver } from './spoiling';
import { checkerboard, inLine, strip } from './strips';

type Spoil = (pet: Project) => Project | Promise<Project>;

export const SAMPLE_FILES = {
  'pet.json': readFileSync('public/sample/pet.json'),
  'spritesheet.webp': readFileSync('public/sample/spritesheet.webp'),
};
export const samplePet = async (): Promise<Project> => (await drop(SAMPLE_FILES)).project;

const repaint =
  (cells: number[], change: (art: Pixels) => Pixels): Spoil =>
  async (pet) => {
    const art = await cellsOf(pet);
    return withPixels(
      pet,
      cells.map((cell) => [cell, change(crop(art[cell]?.pixels ?? createPixels(1, 1), CELL))]),
    );
  };
const behind = (colourAt: (x: number, y: number) => readonly number[] | null) => (art: Pixels) => {
  const backed = paint(createPixels(CELL.width, CELL.height), colourAt);
  drawOver(backed, art, 0, 0);
  return backed;
};
const track =
  (name: string, frames: number[], fps?: number): Spoil =>
  (pet) => ({ ...pet, tracks: { [name]: { frames, fps } } });
const block = (animation: JsonObject): Spoil => setOtherField('animation', animation);
const [idle, waiting] = [standardCells(0), standardCells(6)];
/** Waiting, as one steady turn that never comes back. */
const drifting = inOrder(
  ...waiting.map((cell, at) => inOrder(copyCell(48, cell), rotateFrames([cell], 3 * at))).reverse(),
);

/** Moves a cell's art on the sheet itself, so that it crosses into the next cell. */
const slipOnSheet =
  (cell: number, dx: number): Spoil =>
  async (pet) => {
    const [sheet, { x, y }] = [await sheetOf(pet), cellRect(cell)];
    const art = crop(sheet, cellRect(cell));
    paste(sheet, createPixels(CELL.width, CELL.height), x, y);
    drawOver(sheet, art, x + dx, y);
    return (await drop({ ...SAMPLE_FILES, 'spritesheet.webp': await encodePng(sheet) })).project;
  };
/** Until the cell's art is this far from its left edge. */
const toLeftEdge =
  (cells: number[], marginPx: number): Spoil =>
  async (pet) => {
    const art = await cellsOf(pet);
    return moveFrames(cells, marginPx - smallest(cells.map((cell) => art[cell]?.box?.x ?? 0)), 0)(pet);
  };
const newRunOf =
  (run: SideRun): Spoil =>
  async (pet) => {
    const [mirrored, cells] = [mirrorRun(run)(pet), standardCells(rowOfAction(run))];
    const redrawn = await repaint(cells, (art) => crop(art, shifted(CELL, 0, 1)))(mirrored);
    return keepInTray(cells.map((cell) => mirrored.cells[cell]))(redrawn);
  };

/** Each is found in the pet that `spoil` makes, at `cell`. */
const tinted = (by: Lab) => (art: Pixels) => mapColours(art, (colour) => fromLab(labPlus(toLab(colour), by)));

export const PET_EXAMPLES: Record<string, { spoil: Spoil; cell?: number }> = {
  'colour-drift': { cell: 24, spoil: repaint(standardCells(3), tinted([-2, -10, 2])) },
  'lost-on-desktop': {
    cell: 0,
    spoil: repaint(standardCells(0), (art) =>
      mapColours(art, (colour) => mixColours([16, 16, 18], colour, 0.12)),
    ),
  },
  'opaque-background': {
    cell: 1,
    spoil: repaint(
      [1],
      behind(() => [0, 250, 0]),
    ),
  },
  'unsure-cut': {
    cell: 24,
    spoil: async (pet) => {
      const [first] = await cellsOf(pet);
      // Rings that run into each other, behind a pet that no key can part from them.
      const rings = behind((x, y) =>
        Math.hypot(x - 96, y - 104) % 24 < 12 ? [90, 120, 200] : [230, 200, 120],
      );
      const art = await encodePng(rings(crop(first?.pixels ?? createPixels(1, 1), CELL)));
      return (await drop({ 'waving.png': art }, { open: pet, into: { ...context, loadModel: undefined } }))
        .project;
    },
  },
  'empty-cell': { cell: 25, spoil: moveToTray([25]) },
  'empty-neutral': { cell: 6, spoil: moveToTray([6]) },
  'spare-cell': { cell: 28, spoil: copyCell(24, 28) },
  'cropped-art': { cell: 9, spoil: moveFrames([9], 50, 0) },
  'leftover-background': {
    cell: 2,
    spoil: repaint(
      [2],
      behind((x, y) => (x > 20 && x < 110 && y > 20 && y < 80 ? checkerboard(2 * x, 2 * y) : null)),
    ),
  },
  fringe: { cell: 2, spoil: repaint([2], (art) => withFringe(art, [20, 240, 20])) },
  sliver: { cell: 10, spoil: repaint([10], (art) => withSliver(art, 188, 60)) },
  specks: {
    cell: 3,
    spoil: repaint(
      [3],
      behind((x, y) =>
        Math.hypot(x - 14, y - 20) < 2 || Math.hypot(x - 175, y - 12) < 2 ? [90, 60, 40] : null,
      ),
    ),
  },
  'touches-border': { cell: 11, spoil: repaint([11], (art) => crop(art, shifted(CELL, -40, 0))) },
  spill: { cell: 43, spoil: slipOnSheet(43, -36) },
  'thin-margin': { cell: 50, spoil: toLeftEdge(waiting, 1) },
  'small-in-cell': { cell: 0, spoil: scaleFrames(range(88), 0.5) },
  'stale-mirror': { cell: 16, spoil: newRunOf('running-right') },
  'size-pop': { cell: 2, spoil: scaleFrames([2], 0.85) },
  'row-size': { cell: 48, spoil: scaleFrames(waiting, 0.8) },
  'row-shape': { cell: 48, spoil: scaleFrames(waiting, 1, 0.72) },
  'runs-backwards': { cell: 8, spoil: flipFrames([...standardCells(1), ...standardCells(2)]) },
  'sliced-pose': {
    cell: 18,
    spoil: async (pet) => {
      const { x } = (await cellsOf(pet))[18]?.box ?? CELL;
      const sliced = await repaint([18], (art) =>
        paint(art, (across) => (across < x + 14 ? [0, 0, 0, 0] : null)),
      )(pet);
      const tip = behind((across, down) =>
        across >= 176 && Math.hypot(across - 176, down - 90) < 9 ? [200, 110, 50] : null,
      );
      return repaint([17], tip)(sliced);
    },
  },
  'off-baseline': { cell: 2, spoil: moveFrames([2], 0, -12) },
  'row-off-baseline': { cell: 48, spoil: moveFrames(waiting, 0, -14) },
  'sideways-jolt': { cell: 2, spoil: moveFrames([2], -12, 0) },
  'flat-jump': { cell: 34, spoil: async (pet) => snapToBaseline(standardCells(4), await cellsOf(pet))(pet) },
  'loop-seam': { cell: 53, spoil: drifting },
  'shuffled-frames': { cell: 49, spoil: inOrder(drifting, copyCells([48, 51, 49, 53, 50, 52], waiting)) },
  'still-row': { cell: 48, spoil: inOrder(...waiting.map((cell) => copyCell(48, cell))) },
  'sleepy-idle': {
    cell: 0,
    spoil: repaint(idle, (art) => warp(art, CELL, (x, y) => ({ x, y: 202 - (202 - y) * 2.2 }), false)),
  },
  'runs-alike': { cell: 16, spoil: inOrder(copyRow(0, 1), copyRow(0, 2)) },
  'look-jump': { cell: 75, spoil: scaleFrames([75], 0.8) },
  'looks-alike': { cell: 76, spoil: copyCell(84, 76) },
  'made-up': {
    cell: 25,
    spoil: async (pet) => (await makeUp(moveToTray(standardCells(3))(pet), ['waving'], context)).project,
  },
  'unknown-action': { cell: 40, spoil: track('sleep', [40, 41]) },
  'invalid-index': { cell: 0, spoil: track('idle', [0, 1, 99], 2) },
  'frame-outside-row': { cell: 9, spoil: track('idle', [0, 1, 9], 2) },
  'blank-step': { cell: 28, spoil: track('waving', [24, 25, 28]) },
  'invalid-fps': { cell: 24, spoil: track('waving', [24, 25], 90) },
  'implausible-fps': { cell: 24, spoil: track('waving', [24, 25], 50) },
  'unknown-state': { spoil: block({ events: { hover: 'wave' } }) },
  'state-row': { cell: 28, spoil: block({ states: { waving: { frames: 6 } } }) },
  'invalid-id': { spoil: setDetails({ id: 'My Fox!' }) },
  'details-text': { spoil: setDetails({ description: '' }) },
};

const dot = (x: number, y: number, colour: number[], radius = 2) =>
  behind((px, py) => (Math.hypot(px - x, py - y) < radius ? colour : null));
const together =
  (...spoils: Spoil[]): Spoil =>
  async (pet) => {
    for (const spoil of spoils) pet = await spoil(pet);
    return pet;
  };
/** The head stays as it is, and the rest is squashed. */
const crouching = (art: Pixels) =>
  warp(art, CELL, (x, y) => ({ x, y: y < 160 ? y - 30 : 130 + ((y - 160) * 72) / 42 }), false);
const leaning = (art: Pixels) =>
  warp(art, CELL, (x, y) => ({ x: x + Math.max(0, 165 - y) * 0.12, y }), false);

/** Near misses: each comes close to its rule, and is not found by it. */
export const VALID_PETS: Record<keyof typeof PET_EXAMPLES, Spoil[]> = {
  'colour-drift': [
    repaint(standardCells(3), tinted([1, 1, -1])),
    repaint(standardCells(3), dot(96, 150, [40, 110, 220], 22)),
    setStyle({ of: 'row', row: 5 }, 'hue', 20),
  ],
  'lost-on-desktop': [setStyle(WHOLE_PET, 'outline', { width: 3, colour: [255, 255, 255], isSquare: false })],
  'opaque-background': [repaint([1], dot(96, 110, [0, 90, 200], 90))],
  'unsure-cut': [
    async (pet) => (await drop({ 'waving.png': await encodePng(strip(inLine(4))) }, { open: pet })).project,
  ],
  'empty-cell': [copyCell(24, 25)],
  'empty-neutral': [setLayout(1)],
  'spare-cell': [copyCell(24, 6)],
  'cropped-art': [toLeftEdge([9], 0)],
  'leftover-background': [repaint([2], dot(30, 30, [70, 160, 80], 14))],
  fringe: [repaint([2], (art) => withFringe(art, [40, 30, 60]))],
  // Motion lines.
  sliver: [
    repaint(
      [34, 35],
      behind((x, y) => ([12, 18].includes(x - (x % 3)) && y > 30 && y < 55 ? [40, 30, 30] : null)),
    ),
  ],
  specks: [repaint([3], dot(170, 16, [250, 220, 60], 7))],
  'touches-border': [toLeftEdge([11], 1)],
  spill: [slipOnSheet(43, -4)],
  'thin-margin': [toLeftEdge(waiting, 2)],
  'small-in-cell': [scaleFrames(range(88), 0.85)],
  'stale-mirror': [mirrorRun('running-right'), flipFrames(standardCells(2))],
  'size-pop': [repaint([2], crouching), scaleFrames([2], 0.96)],
  'row-size': [repaint(waiting, crouching), scaleFrames(waiting, 0.93)],
  'row-shape': [repaint(waiting, crouching), scaleFrames(waiting, 1, 0.9), scaleFrames(waiting, 0.8)],
  // The artist has said that it faces this way.
  'runs-backwards': [mirrorRun('running-left'), inOrder(turnRun('running-right'), turnRun('running-left'))],
  'sliced-pose': [repaint([17], dot(176, 90, [200, 110, 50], 9))],
  // A hovering bob.
  'off-baseline': [inOrder(...[0, 5, 11, 14, 10, 4].map((lift, cell) => moveFrames([cell], 0, -lift)))],
  'row-off-baseline': [moveFrames(waiting, 0, -6)],
  // A lean, and a smooth sway.
  'sideways-jolt': [
    repaint([2], leaning),
    inOrder(...[0, 4, 9, 12, 8, 3].map((dx, cell) => moveFrames([cell], -dx, 0))),
  ],
  'flat-jump': [
    together(
      async (pet) => snapToBaseline(standardCells(4), await cellsOf(pet))(pet),
      moveFrames([34], 0, -10),
    ),
  ],
  'loop-seam': [inOrder(drifting, copyCells([48, 50, 52, 53, 51, 49], waiting))],
  'shuffled-frames': [drifting],
  'still-row': [inOrder(...waiting.slice(2).map((cell) => copyCell(48, cell)))],
  'sleepy-idle': [scaleFrames(idle, 0.7)],
  'runs-alike': [mirrorRun('running-left')],
  'look-jump': [scaleFrames([75], 0.98)],
  'looks-alike': [copyCell(75, 76)],
  'made-up': [copyRow(0, 3)],
  'unknown-action': [track('failed', [40, 41])],
  'invalid-index': [track('idle', [0, 1, 1, 0], 2)],
  'frame-outside-row': [track('idle', [5, 0], 2)],
  'blank-step': [together(copyCell(24, 28), track('waving', [24, 25, 28]))],
  'invalid-fps': [track('waving', [24, 25], 60)],
  'implausible-fps': [track('waving', [...Array(5).fill(24), ...Array(5).fill(25)], 50)],
  'unknown-state': [block({ states: { wave: { row: 3 } }, events: { hover: 'wave' } })],
  'state-row': [block({ states: { waving: { frames: 3 } } })],
  'invalid-id': [setDetails({ id: 'fox--ada' })],
  'details-text': [setDetails({ description: 'd'.repeat(280) })],
};

const manifest = JSON.parse(SAMPLE_FILES['pet.json'].toString());
const sheet = SAMPLE_FILES['spritesheet.webp'];
const sheetPixels = () => decodeImage(new Uint8Array(sheet), 'sample');
export const folder = (fields: object, files: Files = {}): Files => ({
  'cinder/pet.json': { ...manifest, ...fields },
  'cinder/spritesheet.webp': sheet,
  ...files,
});

/** Each is found in these files, as they are on disk. */
export const FILE_EXAMPLES: Record<string, { files: () => Files | Promise<Files>; target?: Target }> = {
  'manifest-missing': { files: () => ({ 'cinder/spritesheet.webp': sheet }) },
  'manifest-syntax': { files: () => folder({}, { 'cinder/pet.json': `\ufeff${JSON.stringify(manifest)}` }) },
  'sprite-version': { files: () => folder({ spriteVersionNumber: undefined }) },
  'sheet-size': {
    files: async () =>
      folder({}, { 'cinder/spritesheet.webp': await encodeLosslessWebp(scaled(await sheetPixels(), 0.25)) }),
  },
  'sheet-path': { files: () => folder({ spritesheetPath: '../spritesheet.webp' }) },
  'sheet-format': {
    files: async () => folder({}, { 'cinder/spritesheet.webp': await encodePng(await sheetPixels()) }),
  },
  'frame-field': { files: () => folder({ frame: { width: 100, height: 208, columns: 8, rows: 11 } }) },
  'package-layout': {
    files: async () => ({
      'cinder.zip': await zipOf({ 'pets/cinder/pet.json': manifest, 'pets/cinder/spritesheet.webp': sheet }),
    }),
  },
  'extra-files': { files: () => folder({}, { 'cinder/notes.txt': 'To do' }) },
  'file-size': { files: () => folder({ notes: 'x'.repeat(140_000) }) },
  'submission-missing': { files: () => folder({}), target: awesomeCodexPet },
  'hidden-colour': {
    files: async () =>
      folder(
        {},
        {
          'cinder/spritesheet.webp': await encodeLosslessWebp(
            paint(await sheetPixels(), (_, y) => (y === 0 ? [0, 255, 0, 0] : null)),
          ),
        },
      ),
  },
  'loop-or-fallback': {
    files: () => folder({ animations: { idle: { frames: [0, 1], fps: 2, loop: true } } }),
  },
  'gaze-anchor': { files: () => folder({ gazeAnchor: { x: 96, y: 60 } }) },
  'declared-files': {
    files: () =>
      folder({
        wardrobe: { outfits: [{ id: 'night', displayName: 'Night', spritesheetPath: 'outfits/night.webp' }] },
      }),
  },
  'id-unlike-folder': { files: () => folder({ id: 'ember' }) },
  'name-unlike-id': { files: () => folder({ name: 'Cinder the Fox' }) },
};

const SUBMISSION = {
  slug: 'cinder',
  pet_slug: 'cinder',
  author_slug: 'petsmith',
  name: 'Cinder',
  author: 'Petsmith',
  primary_category: 'Animals',
  license: 'MIT',
};

/** Packages that are out of the ordinary, and that none of the rules of `FILE_EXAMPLES` finds. */
export const VALID_FILES: (typeof FILE_EXAMPLES)[string][] = [
  {
    files: () =>
      folder(
        {
          name: 'cinder',
          frame: { ...CELL, columns: 8, rows: 11 },
          animations: { idle: { frames: [0, 1], fps: 2 } },
        },
        { 'cinder/submission.json': SUBMISSION },
      ),
  },
  { files: () => folder({}, { 'cinder/submission.json': SUBMISSION }), target: awesomeCodexPet },
  { files: async () => ({ 'cinder.zip': await zipOf(folder({ id: 'ember', notes: 'x'.repeat(100_000) })) }) },
];

export async function findingsOnDisk({
  files,
  target = portable,
}: (typeof FILE_EXAMPLES)[string]): Promise<readonly FindingSummary[]> {
  return (await checked(await files(), target)).findings;
}
