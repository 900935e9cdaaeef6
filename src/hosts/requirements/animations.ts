import { isAction } from '../../atlas/actions';
import { cellCount, layoutOfSize } from '../../atlas/grid';
import { isJsonList, isJsonObject, type JsonObject } from '../../helpers/json';
import { isValidFps } from '../../atlas/timing';
import { msg } from '../../messages';
import { fieldsOf, type PackageFacts } from '../packageFacts';
import type { Requirement } from '../target';
import { declaredGrid, declaredLayout } from './sheet';

/** The entries of `animations` as written. One that is not an object is read as having no fields. */
export function declaredTracks(facts: PackageFacts): [name: string, track: JsonObject][] {
  const { animations } = fieldsOf(facts);
  if (!isJsonObject(animations)) return [];
  return Object.entries(animations).map(([name, track]) => [name, isJsonObject(track) ? track : {}]);
}

export const animationsIsObject: Requirement = (facts) => {
  const { animations } = fieldsOf(facts);
  if (animations === undefined || isJsonObject(animations)) return null;
  return { rule: 'manifest-syntax', reason: msg('refusal.animationsShape') };
};

export const framesInRange: Requirement = (facts) => {
  const grid = declaredGrid(facts);
  const cells = grid
    ? grid.columns * grid.rows
    : cellCount((facts.sheet && layoutOfSize(facts.sheet)) ?? declaredLayout(facts));
  const inRange = (index: unknown): boolean =>
    typeof index === 'number' && Number.isInteger(index) && index >= 0 && index < cells;
  const bad = declaredTracks(facts).find(
    ([, { frames }]) => !isJsonList(frames) || frames.length === 0 || !frames.every(inRange),
  );
  return bad
    ? { rule: 'invalid-index', reason: msg('refusal.frames', { track: bad[0], last: cells - 1 }) }
    : null;
};

export const fpsInRange: Requirement = (facts) => {
  const bad = declaredTracks(facts).find(([, { fps }]) => (fps ?? null) !== null && !isValidFps(fps));
  return bad ? { rule: 'invalid-fps', reason: msg('refusal.fps', { track: bad[0] }) } : null;
};

/** Codex CLI has these too, beside the nine actions. */
const BUILT_IN_STATES = ['move_right', 'move_left', 'wave', 'bounce', 'sad'];

export const fallbacksExist: Requirement = (facts) => {
  const tracks = declaredTracks(facts);
  const exists = (name: string): boolean =>
    isAction(name) || BUILT_IN_STATES.includes(name) || tracks.some(([declared]) => declared === name);
  const bad = tracks.find(
    ([, { fallback }]) => typeof fallback === 'string' && fallback && !exists(fallback),
  );
  return bad ? { rule: 'loop-or-fallback', reason: msg('refusal.fallback', { track: bad[0] }) } : null;
};
