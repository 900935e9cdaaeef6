import { range, uniq } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { playedCells } from '../../../test/support/art';
import { context, findingsOf, markedPet } from '../../../test/support/core';
import { copyCell } from '../../atlas/edits/cells';
import { rowOf } from '../../atlas/grid';
import { cycleMs } from '../../atlas/timing';
import { judgeFor } from '../../core/checker';
import { fixTools } from '../../core/fixTools';
import { manifestOf } from '../../export/manifest';
import type { JsonObject } from '../../helpers/json';
import { setStateField } from '../animationBlock/edits';
import example from '../animationBlock/example.json';
import {
  dragDirection,
  settingsOf,
  stateIn,
  type HostEvent,
  type PlayedPet,
  type Settings,
  type Situation,
} from '../player';
import type { PlayingTarget, Target } from '../target';
import { TARGETS } from '.';
import { codexCli } from './codexCli';
import { codexDesktop } from './codexDesktop';
import { codexMod } from './codexMod';
import { hermes } from './hermes';
import { PLAYERS } from '../players';
import { HOSTS } from './hosts';
import { openPets } from './openPets';
import { qwen } from './qwen';

const V1: PlayedPet = {
  layout: 1,
  tracks: {},
  otherFields: {},
  isDrawn: (cell) => playedCells(1).includes(cell),
};
const EDITED = { ...V1, tracks: { review: { frames: [64, 65], fps: 10 } } };
const withBlock = (animation: JsonObject, name = 'animation') => ({
  ...V1,
  otherFields: { [name]: animation },
});

/** The rows played, and for how long: `3 1400 > 0 6600` is row 3 for 1.4 s, and then a loop of row 0. */
function played(
  { player }: PlayingTarget,
  situation: HostEvent | Partial<Situation>,
  pet = V1,
  chosen: Settings = {},
): string {
  const now: Situation =
    typeof situation === 'string' ? { event: situation } : { event: 'idle', ...situation };
  const { intro, loop } = player.schedule(stateIn(player, now, pet), pet, settingsOf(player, chosen), now);
  return [intro, loop]
    .filter((steps) => steps.length > 0)
    .map((steps) => `${uniq(steps.map(({ cell }) => rowOf(cell))).join('+')} ${Math.round(cycleMs(steps))}`)
    .join(' > ');
}

test.each<[expected: string, ...given: Parameters<typeof played>]>([
  ['0 6600', codexDesktop, 'idle'],
  ['7 2460 > 0 6600', codexDesktop, 'editing'],
  ['8 3090 > 0 6600', codexDesktop, 'success', EDITED],
  ['3 2100 > 0 6600', codexDesktop, 'greeting'],
  ['4 2520 > 0 6600', codexDesktop, { event: 'error', isHovered: true }],
  ['2 3180 > 0 6600', codexDesktop, { isHovered: true, drag: 'left' }],
  ['7 820', codexCli, 'editing'],
  ['5 1220', codexCli, 'error'],
  ['8 600 > 0 6600', codexCli, 'success', EDITED],
  ['0 6600', codexCli, { isHovered: true, drag: 'left' }],
  ['7 2460 > 0 6600', codexCli, 'editing', V1, { revision: '8b1ea02' }],
  ['8 200', codexCli, 'success', EDITED, { revision: '8b1ea02' }],
  ['6 1010 > 0 6600', qwen, 'listening'],
  ['8 200 > 0 6600', qwen, 'thinking', EDITED],
  ['3 700 > 0 6600', qwen, 'speaking'],
  ['5 1220 > 0 6600', qwen, 'error'],
  ['7 820', qwen, 'editing'],
  ['4 840 > 7 820', qwen, { event: 'editing', isHovered: true }],
  ['1 1060', qwen, { drag: 'right' }],
  ['0 5500', openPets, 'idle'],
  ['8 1030', openPets, 'thinking', EDITED],
  ['7 820', openPets, 'editing'],
  ['6 1010', openPets, 'testing'],
  ['6 2200', openPets, 'testing', V1, { waitingMs: 2200 }],
  ['4 1680 > 0 5500', openPets, 'success'],
  ['5 2440 > 0 5500', openPets, 'error'],
  ['3 1400 > 0 5500', openPets, 'greeting'],
  ['2 1060', openPets, { drag: 'left' }],
  ['0 6120', codexMod, 'idle'],
  ['0 7800', codexMod, 'idle', withBlock({ autoDetectFrames: false })],
  ['0 6960', codexMod, 'idle', { ...V1, isDrawn: (cell) => cell < 7 }],
  ['0 2040', codexMod, 'idle', withBlock({ idleSlowdown: 2 }, 'sequences')],
  ['0 3060', codexMod, 'idle', withBlock({ idleSlowdown: 2, states: { idle: { slowdown: 3 } } })],
  ['0 3060 > 0 6120', codexMod, 'reading'],
  ['8+3 1730 > 0 6120', codexMod, 'success'],
  ['5+6 2230 > 0 6120', codexMod, 'error'],
  [
    '8 3090 > 0 6120',
    codexMod,
    'success',
    withBlock({ chains: { review: [] }, states: { review: { slowdown: 5 } } }),
  ],
  ['8 3090', codexMod, 'success', withBlock({ chains: { review: { mode: 'loop' } } })],
  [
    '8+0 7150',
    codexMod,
    'success',
    withBlock({ loopActiveChains: true, chains: { review: ['review', 'idle'] } }),
  ],
  [
    '8+3 1730 > 3 280',
    codexMod,
    'success',
    withBlock({ chainMode: 'loop', states: { review: { chainPlayback: 'once' } } }),
  ],
  [
    '2 1260 > 0 6120',
    codexMod,
    'reading',
    withBlock({ states: { reading: { row: 2, frameCount: 2.9, frameDurationMs: 100 } } }),
  ],
  [
    '1 240 > 0 6120',
    codexMod,
    'reading',
    withBlock({
      states: { reading: { rowIndex: 1, row: 2, frames: 99, durationMs: 10, lastFrameDurationMs: 10 } },
    }),
  ],
  ['3 2100 > 0 6120', codexMod, { drag: 'up' }],
  ['4+3 1540 > 0 6120', codexMod, { drag: 'down' }],
  ['3 2100 > 0 4080', codexMod, { isHovered: true }, withBlock(example)],
  ['8+6 4210', codexMod, 'thinking', withBlock(example)],
])('%s (case %#)', (expected, ...given) => expect(played(...given)).toBe(expected));

test('each host shows the pet at its own size', () => {
  expect(
    HOSTS.map(({ player }) => [Math.round(player.widthPx(settingsOf(player))), player.isSmooth]),
  ).toEqual([
    [112, false],
    [69, true],
    [103, false],
    [144, true],
    [63, true],
    [107, true],
    [112, false],
  ]);
});

test('a horizontal step of 4 px wins a drag', () => {
  expect([dragDirection(3, 3), dragDirection(-4, 30), dragDirection(3, -4)]).toEqual([null, 'left', 'up']);
});

describe('the animation block', async () => {
  const sequences = {
    states: { review: { row: 8, frameCount: 8, note: 'mine' }, nap: { row: 12 } },
    events: { hover: 'wvae' },
  };
  const pet = await markedPet(1, { sequences });

  test('is written back as it came, and an edit keeps its spellings', () => {
    expect(manifestOf(pet).sequences).toEqual(sequences);
    expect(manifestOf(setStateField('review', 'count', 4)(pet)).sequences).toEqual({
      ...sequences,
      states: { ...sequences.states, review: { row: 8, frameCount: 4, note: 'mine' } },
    });
  });

  test('is linted', async () => {
    expect((await findingsOf(pet)).map(({ message }) => message.key)).toEqual(
      expect.arrayContaining([
        'lint.unknownState',
        'lint.unreachedState',
        'lint.stateEmptyCells',
        'lint.stateRow',
      ]),
    );
    expect(
      (await findingsOf(await markedPet(1, { animation: example }))).filter(({ rule }) =>
        rule.includes('state'),
      ),
    ).toEqual([]);
  });

  test('makes the cells that it plays no stray art for the mod', async () => {
    const longer = copyCell(64, 70)(pet);
    const rulesFor = async (target: Target) =>
      (await judgeFor(target, context.compositor, fixTools(context))(longer)).findings.map(
        ({ rule }) => rule,
      );
    expect(await rulesFor(codexDesktop)).toContain('spare-cell');
    expect(await rulesFor(codexMod)).not.toContain('spare-cell');
  });
});

test('Hermes plays six frames of any row in 1.1 s, and OpenPets waits when it asks', () => {
  const failed = hermes.player.cycle('failed', EDITED, {});
  expect([failed.map(({ cell }) => cell), Math.round(cycleMs(failed))]).toEqual([range(40, 46), 1100]);
  expect(stateIn(openPets.player, { event: 'asking' }, V1)).toBe('waiting');
});

test('Hermes waves at a finished turn, jumps at a finished plan, and roams with whole runs', () => {
  const states = ['success', 'planDone', 'roaming'].map((event) => stateIn(hermes.player, { event }, V1));
  expect(states).toEqual(['waving', 'jumping', 'running-right']);
  expect(hermes.player.cycle('running-left', V1, {}).map(({ cell }) => cell)).toEqual(range(16, 24));
});

test('in OpenPets, a v2 pet’s idle row loops', () => {
  const { loop } = openPets.player.schedule('idle', { ...V1, layout: 2 }, {}, { event: 'idle' });
  expect(loop.map(({ cell }) => cell)).toEqual(range(6));
});

test('working plays the mod’s chain on running', () => {
  const pet = withBlock({ chains: { running: { mode: 'loop', sequence: ['waving'] } } });
  expect(
    codexMod.player.schedule(
      stateIn(codexMod.player, { event: 'working' }, pet),
      pet,
      {},
      { event: 'working' },
    ).loop[0].cell,
  ).toBe(24);
});

test('every target that has a player is among the hosts', () => {
  expect(HOSTS).toEqual(TARGETS.filter(({ player }) => player));
  expect(PLAYERS).toEqual(HOSTS.map(({ name, player }) => ({ name, player })));
});
