// Raw strips with known answers.
import { median, range, sum } from 'es-toolkit';
import { ACTIONS, isAction, rowOfAction, standardCells, type Action } from '../../src/atlas/actions';
import type { Bytes } from '../../src/helpers/bytes';
import { encodePng } from '../../src/pixels/codecs';
import { areaOf } from '../../src/pixels/geometry';
import { createPixels, type Pixels } from '../../src/pixels/pixels';
import { colourAt, paint } from './art';

export const BODY = [220, 130, 70];
export const GREEN = [14, 233, 23];

export interface Creature {
  /** Of its middle, and of its feet. */
  readonly x: number;
  readonly y?: number;
  readonly size?: number;
  /** An arm held out to the right, a ball in the air, or a hand on the hip that encloses a gap. */
  readonly with?: 'arm' | 'ball' | 'gap';
  /** The colour of a patch on its chest. */
  readonly patch?: readonly number[];
  /** How far to the right its head is, how far apart its legs are, and how much of its height it has lost. */
  readonly lean?: number;
  readonly stride?: number;
  readonly slump?: number;
}

/** A body and a head, with white eyes. At size 1 it is 80 wide and 150 tall. */
function creatureAt(
  { x, y = 250, size = 1, with: extra, patch, lean = 0, stride, slump = 0 }: Creature,
  across: number,
  down: number,
) {
  const [u, v] = [(across - x) / size, (y - down) / size / (1 - slump)];
  const inOval = (cx: number, cy: number, rx: number, ry = rx) =>
    ((u - cx) / rx) ** 2 + ((v - cy) / ry) ** 2 < 1;
  if (inOval(1.5 * lean - 11, 122, 2) || inOval(1.5 * lean + 11, 122, 2)) return [20, 20, 30];
  if (inOval(1.5 * lean - 11, 122, 7) || inOval(1.5 * lean + 11, 122, 7)) return [255, 255, 255];
  if (patch && inOval(0, 60, 12)) return patch;
  if (inOval(lean, 120, 30)) return BODY;
  if (
    stride === undefined
      ? inOval(0, 50, 40, 50)
      : inOval(0, 65, 40, 35) || inOval(-stride, 25, 10, 25) || inOval(stride, 25, 10, 25)
  )
    return BODY;
  if (extra === 'arm' && inOval(55, 75, 35, 8)) return BODY;
  if (extra === 'gap' && inOval(44, 50, 22) && !inOval(48, 50, 12)) return BODY;
  return extra === 'ball' && inOval(48, 160, 12) ? [60, 80, 220] : null;
}

export type Backdrop = (x: number, y: number) => readonly number[];

export function noisy(colour: readonly number[], amount: number): Backdrop {
  let seed = 1;
  const jitter = () => ((seed = (seed * 48271) % 2147483647) / 2147483647 - 0.5) * 2 * amount;
  return () => colour.map((channel) => channel + jitter());
}

export const checkerboard: Backdrop = (x, y) =>
  ((x >> 4) + (y >> 4)) % 2 ? [204, 204, 204] : [255, 255, 255];

/** Hills, sky and foliage, more or less: nothing that a key could take. */
export const scene: Backdrop = (x, y) => [
  70 + 40 * Math.sin(x / 23 + y / 31) + 14 * Math.sin(x / 3),
  130 + 50 * Math.sin(y / 17) + 14 * Math.sin((x + y) / 2.5),
  150 + 70 * Math.cos(x / 41 - y / 13) + 14 * Math.sin(y / 2),
];

/** Edges are blended with the backdrop, as a generator's are. */
export function strip(
  creatures: readonly Creature[],
  backdrop = noisy(GREEN, 5),
  height = 300,
  width = Math.max(...creatures.map(({ x }) => x)) + 140,
): Pixels {
  const inColumn = range(width).map((x) =>
    creatures.filter((creature) => Math.abs(creature.x - x) < 95 * (creature.size ?? 1)),
  );
  return paint(createPixels(width, height), (x, y) => {
    const near = inColumn[x].filter(({ y: feet = 250, size = 1 }) => y <= feet + 1 && y >= feet - 175 * size);
    const behind = backdrop(x, y);
    if (near.length === 0) return behind;
    const samples = [0, 1, 2, 3].map(
      (corner) =>
        near
          .map((creature) => creatureAt(creature, x + 0.25 + (corner % 2) / 2, y + 0.25 + (corner >> 1) / 2))
          .find(Boolean) ?? behind,
    );
    return [0, 1, 2].map((channel) => sum(samples.map((colour) => colour[channel])) / 4);
  });
}

export const inLine = (
  count: number,
  pitch = 150,
  each: (at: number) => Partial<Creature> = () => ({}),
): Creature[] => range(count).map((at) => ({ x: 100 + at * pitch, ...each(at) }));

/** Eight strips, each at its own size and drifting a little, with no running-left. */
export async function stripSet(): Promise<Record<string, Bytes>> {
  const files: Record<string, Bytes> = {};
  for (const [row, action] of ACTIONS.entries()) {
    if (action === 'running-left') continue;
    const size = 0.7 + ((row * 3) % 5) / 10;
    const pose = (at: number): Partial<Creature> => ({
      size,
      y: 280 - (action === 'jumping' ? [0, 60, 110, 60, 0][at] : at % 3),
      with: (action === 'waving' && at % 2) || action === 'running-right' ? 'arm' : undefined,
    });
    files[`${action}.png`] = await encodePng(strip(inLine(standardCells(row).length, 170, pose)));
  }
  return files;
}

const ACTED: Record<Action, (at: number) => Partial<Creature>> = {
  idle: () => ({}),
  'running-right': (at) => ({ lean: 12, stride: at % 2 ? 30 : 8 }),
  'running-left': (at) => ({ lean: -12, stride: at % 2 ? 30 : 8 }),
  waving: (at) => ({ with: at % 2 ? 'arm' : undefined }),
  jumping: (at) => ({ y: 250 - [0, 45, 80, 45, 0][at % 5] }),
  failed: (at) => ({ slump: 0.4 * Math.sin((at * Math.PI) / 8) }),
  waiting: (at) => ({ lean: at % 2 ? 8 : -8, with: at % 3 === 1 ? 'arm' : undefined }),
  running: (at) => ({ stride: at % 2 ? 24 : 10 }),
  review: (at) => ({ lean: at % 2 ? 10 : -10 }),
};

/** A strip that acts out its action, with a patch whose blue is 20 times its row. */
export function actedStrip(
  action: Action,
  count = standardCells(rowOfAction(action)).length,
  more: Partial<Creature> = {},
) {
  const patch = [40, 40, 20 * rowOfAction(action)];
  return encodePng(strip(inLine(count, 170, (at) => ({ patch, ...ACTED[action](at), ...more }))));
}

/** The row that a cell's art was acted for. */
export function actedRowOf(cell: Pixels): number {
  const patch = range(areaOf(cell))
    .map((pixel) => cell.data.subarray(pixel * 4, pixel * 4 + 4))
    .filter(([red, green, , alpha]) => alpha === 255 && Math.abs(red - 40) < 3 && Math.abs(green - 40) < 3);
  return Math.round(median(patch.map(([, , blue]) => blue)) / 20);
}

/** All nine, named as a generator names them, in an order that says nothing. */
export async function unnamedStrips(): Promise<Record<string, Bytes>> {
  const named = ACTIONS.map(
    async (action, row) =>
      [`ChatGPT Image 10_1${(4 * row + 3) % 9}_22.png`, await actedStrip(action)] as const,
  );
  return Object.fromEntries(await Promise.all(named));
}

/** What a generator might give for a job: a pose in each slot, on the guide itself if it copies that. */
export async function generated(
  guide: Pixels,
  name: string,
  frames: number,
  more: (at: number) => Partial<Creature> = () => ({}),
) {
  const lines = guide.width < 2 * guide.height && frames >= 6 ? 2 : 1;
  const [perLine, action] = [frames / lines, isAction(name) ? name : 'idle'];
  const creatures = range(frames).map((at) => {
    const { y = 250, ...acted } = ACTED[action](at);
    const [x, ground] = [
      (((at % perLine) + 0.5) * guide.width) / perLine,
      ((Math.floor(at / perLine) + 0.88) * guide.height) / lines,
    ];
    return {
      patch: [40, 40, 20 * rowOfAction(action)],
      ...acted,
      size: 1.6,
      x,
      y: ground - 1.6 * (250 - y),
      ...more(at),
    };
  });
  return encodePng(strip(creatures, (x, y) => colourAt(guide, x, y), guide.height, guide.width));
}
