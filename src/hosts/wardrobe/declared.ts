// The outfits and activities that a manifest declares, as far as they can be made out. Only export holds them to OpenPets' limits.
import { clamp, omit } from 'es-toolkit';
import { EXTRA_ROLES, type ExtraRole } from '../../atlas/extraRoles';
import { cellsInRow, EXTRA_ROWS } from '../../atlas/grid';
import type { Track } from '../../atlas/project';
import { isValidFps } from '../../atlas/timing';
import { isJsonList, isJsonObject, textIn, type Json, type JsonObject } from '../../helpers/json';
import { stemOf } from '../../helpers/paths';
import { objectAt } from '../animationBlock/block';
import { OWN_LOOK_ID } from './limits';

interface Entry {
  readonly id: string;
  readonly name: string;
  readonly otherFields: JsonObject;
}

export interface DeclaredOutfit extends Entry {
  readonly path: string;
}

export interface DeclaredStrip {
  readonly outfitId: string;
  readonly path: string;
  readonly fps: number | undefined;
  /** Petsmith's own, in what it shares: for how many ticks each frame is held. */
  readonly holds: readonly number[];
}

export interface DeclaredActivity extends Entry {
  readonly playsAs: ExtraRole | undefined;
  /** Petsmith's own, in what it shares. */
  readonly row: number | undefined;
  /** One for each outfit that has it. */
  readonly strips: readonly DeclaredStrip[];
}

export const objectsIn = (list: Json | undefined): JsonObject[] =>
  isJsonList(list) ? list.filter(isJsonObject) : [];

const pathOf = (entry: JsonObject): string => textIn(entry.spritesheetPath) ?? '';

function entryOf({ id, displayName, spritesheetPath, ...otherFields }: JsonObject): Entry {
  const own = textIn(id) ?? stemOf(textIn(spritesheetPath) ?? '');
  return { id: own, name: textIn(displayName)?.trim() ?? own, otherFields };
}

export const declaredOutfits = (fields: JsonObject): DeclaredOutfit[] =>
  objectsIn(objectAt(fields, 'wardrobe').outfits).map((entry) => ({
    ...entryOf(entry),
    path: pathOf(entry),
  }));

const MOST_HOLD = 64;

const stripOf = (entry: JsonObject): DeclaredStrip => ({
  outfitId: textIn(entry.outfitId) ?? OWN_LOOK_ID,
  path: pathOf(entry),
  fps: isValidFps(entry.fps) ? entry.fps : undefined,
  holds: isJsonList(entry.holds)
    ? entry.holds.map((ticks) => clamp(Math.round(Number(ticks)) || 0, 0, MOST_HOLD))
    : [],
});

export const declaredActivities = (fields: JsonObject): DeclaredActivity[] =>
  objectsIn(fields.activities).map((entry) => ({
    ...entryOf(omit(entry, ['outfitId', 'frameCount', 'fps', 'holds', 'playsAs', 'row', 'outfitVariants'])),
    playsAs: EXTRA_ROLES.find((role) => role === entry.playsAs),
    row: EXTRA_ROWS.find((row) => row === entry.row),
    strips: [entry, ...objectsIn(entry.outfitVariants)].map(stripOf),
  }));

/** For a strip of so many frames, in that row. */
export const trackOfStrip = ({ fps, holds }: DeclaredStrip, row: number, count: number): Track => ({
  frames: cellsInRow(row)
    .slice(0, count)
    .flatMap((cell, at) => Array<number>(holds[at] ?? 1).fill(cell)),
  ...(fps !== undefined && { fps }),
});

/** The row that it names, if that is free, and else the first that is. */
export const rowOfActivity = (
  { row }: Pick<DeclaredActivity, 'row'>,
  free: readonly number[],
): number | undefined => free.find((each) => each === row) ?? free.at(0);
