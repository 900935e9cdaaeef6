// Each row is a fact about what a host takes. The targets' files cite the sources.
import { without } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { playedCells } from '../../../test/support/art';
import { MANIFEST } from '../../../test/support/core';
import { sheetSize } from '../../atlas/grid';
import { BLANK_PROJECT } from '../../atlas/project';
import type { JsonObject } from '../../helpers/json';
import { installLink } from '../installLink';
import type { PackageFacts, SheetFacts, SyntaxFlaw } from '../packageFacts';
import { refusalsOf } from '../target';
import { TARGETS } from '.';

interface Change {
  readonly fields?: object;
  readonly sheet?: Partial<SheetFacts>;
  readonly flaws?: SyntaxFlaw[];
  readonly paths?: string[];
  readonly manifestPath?: string;
  readonly manifestBytes?: number;
  readonly folder?: string;
  readonly submission?: JsonObject;
}

function factsWith({
  fields,
  sheet,
  flaws = [],
  paths,
  manifestPath = 'pet.json',
  manifestBytes = 200,
  folder,
  submission,
}: Change): PackageFacts {
  return {
    container: folder ? 'folder' : 'zip',
    folderName: folder ?? null,
    paths: paths ?? ['pet.json', sheet?.path ?? 'spritesheet.webp'],
    manifest: {
      path: manifestPath,
      byteLength: manifestBytes,
      flaws,
      fields: JSON.parse(JSON.stringify({ ...MANIFEST, ...fields })),
    },
    sheet: {
      path: 'spritesheet.webp',
      format: 'webp',
      ...sheetSize(1),
      byteLength: 2e6,
      hasAlpha: true,
      filledCells: playedCells(1),
      ...sheet,
    },
    attachments: {},
    submission: submission ?? null,
  };
}

const field = (fields: object): Change => ({ fields });
const track = (idle: object): Change => field({ animations: { idle } });
const V2: Change = { fields: { spriteVersionNumber: 2 }, sheet: sheetSize(2) };
const PNG: Change = { fields: { spritesheetPath: 'a.png' }, sheet: { path: 'a.png', format: 'png' } };
const bytes = (byteLength: number): Change => ({ sheet: { byteLength } });
const inFolder = (...more: string[]): Change => ({
  manifestPath: 'pip/pet.json',
  paths: ['pip/pet.json', 'pip/spritesheet.webp', ...more],
});
const BARE = field({
  id: undefined,
  displayName: undefined,
  description: undefined,
  spritesheetPath: undefined,
});
const README: Change = { paths: ['pet.json', 'spritesheet.webp', 'README.md'] };
const submitted = (change: Change = {}): Change => ({
  paths: ['pet.json', 'spritesheet.webp', 'submission.json'],
  ...change,
  fields: { id: 'pip--ada', ...change.fields },
  submission: {
    slug: 'pip--ada',
    pet_slug: 'pip',
    author_slug: 'ada',
    name: 'Pip',
    author: 'Ada',
    primary_category: 'Robots',
    license: 'MIT',
    ...change.submission,
  },
});
const MIB = 2 ** 20;

const TABLE: Record<string, { accepts: Change[]; refuses: Change[] }> = {
  clawd: {
    accepts: [{}, V2, PNG],
    refuses: [BARE, { sheet: { hasAlpha: false } }, field({ spriteVersionNumber: 2 })],
  },
  'codex-cli': {
    accepts: [
      ...['move_right', 'move_left', 'wave', 'bounce', 'sad'].map((fallback) =>
        track({ frames: [0], fallback }),
      ),
      {},
      BARE,
      PNG,
      field({ spriteVersionNumber: 2 }),
      field({ animations: { nap: { frames: [0], fps: 60 } } }),
      field({ frame: { width: 96, height: 208, columns: 16, rows: 9 } }),
    ],
    refuses: [
      V2,
      { sheet: { format: 'png' } },
      field({ spritesheetPath: '../spritesheet.webp' }),
      { flaws: ['byteOrderMark'] },
      field({ animations: null }),
      track({ frames: [] }),
      track({ frames: [72] }),
      track({ frames: [0], fps: 0 }),
      track({ frames: [0], fps: 61 }),
      track({ frames: [0], fallback: 'nap' }),
      field({ frame: { width: 100, height: 208, columns: 8, rows: 9 } }),
      field({ frame: { width: 48, height: 208, columns: 32, rows: 9 } }),
    ],
  },
  'codex-desktop': {
    accepts: [{}, V2, PNG, field({ extra: 1 })],
    refuses: [
      { sheet: sheetSize(2) },
      field({ spriteVersionNumber: 2 }),
      { sheet: { width: 768, height: 936 } },
    ],
  },
  'codex-mod': { accepts: [field({ animation: { states: 7 } })], refuses: [V2] },
  'chatgpt-web': {
    accepts: [{}, PNG, bytes(20 * MIB)],
    refuses: [V2, bytes(20 * MIB + 1), { sheet: { hasAlpha: false } }],
  },
  chatgpt: {
    accepts: [{}, BARE, { sheet: { ...sheetSize(2), filledCells: without(playedCells(2), 6) } }],
    refuses: [
      { sheet: { ...sheetSize(2), filledCells: playedCells(2) } },
      { sheet: { filledCells: playedCells(1).slice(1) } },
      bytes(20 * MIB + 1),
    ],
  },
  hermes: {
    accepts: [{}, V2, BARE, PNG, { sheet: { width: 1728, height: 1664 } }],
    refuses: [{ sheet: { width: 768, height: 936 } }],
  },
  qwen: {
    accepts: [
      {},
      V2,
      field({ id: 'Pip.2_b' }),
      field({ spriteVersionNumber: 1 }),
      bytes(8 * MIB),
      README,
      inFolder(),
      track({ frames: [9], fallback: 'nap' }),
      { sheet: { width: 64, height: 64 }, fields: { frame: { width: 8, height: 8, columns: 8, rows: 8 } } },
    ],
    refuses: [
      BARE,
      field({ id: 'goo' }),
      field({ id: 'fluid' }),
      field({ id: '-pip' }),
      field({ id: 'p'.repeat(65) }),
      PNG,
      bytes(8 * MIB + 1),
      { sheet: sheetSize(2) },
      inFolder('__MACOSX/._pip'),
      track({ frames: [72] }),
      track({ frames: [0], fps: 61 }),
    ],
  },
  openpets: {
    accepts: [
      {},
      V2,
      inFolder(),
      { folder: 'pip' },
      { sheet: { width: 10, height: 10 } },
      field({ displayName: 'n'.repeat(80), description: 'd'.repeat(500) }),
    ],
    refuses: [
      field({ spriteVersionNumber: 1 }),
      field({ id: 'Pip' }),
      field({ id: 'builtin' }),
      { folder: 'other' },
      field({ displayName: 'n'.repeat(81) }),
      field({ description: ' ' }),
      field({ description: 'd'.repeat(501) }),
      PNG,
      README,
      { manifestBytes: 128 * 1024 + 1 },
      bytes(50 * MIB + 1),
      { ...V2, sheet: { ...sheetSize(2), hasAlpha: false } },
      field({ spriteVersionNumber: 2 }),
    ],
  },
  petdex: {
    accepts: [
      {},
      V2,
      field({ spriteVersionNumber: 1 }),
      { sheet: { width: 768, height: 936 } },
      field({ description: 'Version 1.0, for Node.js. More on github.com' }),
    ],
    refuses: [
      inFolder(),
      field({ description: 'By ada.itch.io' }),
      field({ displayName: 'pip (dot) com' }),
      field({ spriteVersionNumber: 2 }),
      { sheet: { width: 770, height: 936 } },
      bytes(8 * MIB + 1),
      field({ description: 'See https://example.com' }),
    ],
  },
  'awesome-codex-pet': {
    accepts: [submitted(), submitted(bytes(5e6)), submitted(field({ spriteVersionNumber: 1 }))],
    refuses: [
      field({ id: 'pip--ada' }),
      { ...submitted(), submission: { ...submitted().submission, canonical_key: 'Pip' } },
      submitted(field({ id: 'pip' })),
      submitted(bytes(5e6 + 1)),
      submitted({ folder: 'pip' }),
      submitted({ submission: { primary_category: 'object' } }),
      submitted({ submission: { license: '' } }),
      submitted({ paths: ['pet.json', 'spritesheet.webp', 'submission.json', 'a.txt'] }),
    ],
  },
  'codex-pets-net': {
    accepts: [{}, V2, field({ kind: 'animal' })],
    refuses: [
      PNG,
      field({ kind: 'robot' }),
      field({ spriteVersionNumber: 1 }),
      field({ displayName: 'n'.repeat(81) }),
      field({ description: 'd'.repeat(281) }),
    ],
  },
  portable: {
    accepts: [{}, V2, { folder: 'other' }],
    refuses: [PNG, README, field({ spriteVersionNumber: 1 }), field({ id: 'goo' }), { flaws: ['comments'] }],
  },
};

describe.each(TARGETS)('$id', (target) => {
  const { accepts, refuses } = TABLE[target.id];
  test.each(accepts.map((change) => [change]))('accepts %j', (change) =>
    expect(refusalsOf(target, factsWith(change))).toEqual([]),
  );
  test.each(refuses.map((change) => [change]))('refuses %j', (change) =>
    expect(refusalsOf(target, factsWith(change))).not.toEqual([]),
  );
});

test('an install link has only the parameters that Codex takes', () => {
  const pet = {
    ...BLANK_PROJECT,
    layout: 2,
    details: { id: 'pip', displayName: 'Pip & Co', description: '' },
  } as const;
  expect(installLink(pet, 'https://example.com/a.webp?v=1')).toBe(
    'codex://pets/install?name=Pip%20%26%20Co&imageUrl=https%3A%2F%2Fexample.com%2Fa.webp%3Fv%3D1&spriteVersionNumber=2',
  );
  expect(installLink(pet, 'http://example.com/a.webp')).toBeNull();
});
