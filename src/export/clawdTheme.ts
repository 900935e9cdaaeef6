// `theme.json`, for Clawd on Desk. Its sources are in hosts/targets/clawd.ts.
import { mapValues } from 'es-toolkit';
import { ACTIONS, rowOfAction } from '../atlas/actions';
import { creditsField } from '../atlas/credits';
import { groundOf } from '../atlas/fit';
import { CELL, isExtraRow } from '../atlas/grid';
import type { Project } from '../atlas/project';
import type { RenderedCells } from '../atlas/renderedCell';
import { filledCellsOf } from '../atlas/rows';
import { cycleMs, stepsOfRow } from '../atlas/timing';
import { textIn, type JsonObject } from '../helpers/json';
import { present } from '../helpers/lists';
import { manifestField } from '../hosts/listing';
import { castingOf } from '../hosts/players/clawd';
import { intersection, unionOf } from '../pixels/geometry';
import { idsOf } from './wardrobe';

export const THEME_FILE = 'theme.json';

/** The rows that a theme plays, each with the name of its file. */
export function themeAssets(project: Project): Map<number, string> {
  const extras = (project.extras ?? []).filter(({ row }) => filledCellsOf(project, row).length > 0);
  const ids = idsOf(extras, 'extra', ACTIONS);
  return new Map([
    ...ACTIONS.map((action, row) => [row, `${action}.webp`] as const),
    ...extras.map(({ row }, at) => [row, `${ids[at]}.webp`] as const),
  ]);
}

/** A reaction that is over sooner than this is hardly seen, so it plays again. */
const LEAST_REACTION_MS = 1200;
const SEMVER = /^\d+\.\d+\.\d+$/;

export function themeOf(project: Project, cells: RenderedCells): JsonObject {
  const [{ details, otherFields }, { states, sleepsByStages, annoyed, pastimes }, assets] = [
    project,
    castingOf(project),
    themeAssets(project),
  ];
  const fileOf = (row: number): string => assets.get(row) as string;
  const lengthMs = (row: number): number => Math.round(cycleMs(stepsOfRow(project, row)));
  const timed = (row: number): JsonObject => ({
    file: fileOf(row),
    duration: lengthMs(row) * Math.ceil(LEAST_REACTION_MS / lengthMs(row)),
  });
  const boxOf = (row: number): JsonObject => {
    const boxes = present(stepsOfRow(project, row).map(({ cell }) => cells[cell]?.box));
    const { x, y, width: w, height: h } = (boxes.length > 0 && intersection(unionOf(boxes), CELL)) || CELL;
    return { x, y, w, h };
  };
  const [author, license] = (['author', 'license'] as const).map((field) =>
    manifestField(field).read(project),
  );
  const [waving, jumping, right, left] = (
    ['waving', 'jumping', 'running-right', 'running-left'] as const
  ).map(rowOfAction);
  return {
    schemaVersion: 1,
    name: textIn(details.displayName) ?? details.id,
    version: SEMVER.exec(textIn(otherFields.version) ?? '')?.[0] ?? '1.0.0',
    description: details.description,
    ...(author && { author }),
    ...(license && { license }),
    ...creditsField(project),
    viewBox: { ...CELL },
    layout: { contentBox: { ...CELL }, centerX: CELL.width / 2, baselineY: groundOf(project) },
    eyeTracking: { enabled: false, states: [] },
    states: mapValues(states, (row) => [fileOf(row)]),
    sleepSequence: { mode: sleepsByStages ? 'full' : 'direct' },
    timings: {
      ...(isExtraRow(states.waking) && { wakeDuration: lengthMs(states.waking) }),
      ...(isExtraRow(states.yawning) && { yawnDuration: lengthMs(states.yawning) }),
    },
    reactions: {
      drag: { file: fileOf(right), fileLeft: fileOf(left), fileRight: fileOf(right) },
      clickLeft: timed(waving),
      clickRight: timed(waving),
      double: { files: [fileOf(jumping)], duration: timed(jumping).duration },
      ...(annoyed !== undefined && { annoyed: timed(annoyed) }),
    },
    ...(pastimes.length > 0 && { idleAnimations: pastimes.map(timed) }),
    hitBoxes: { default: boxOf(states.idle), sleeping: boxOf(states.sleeping) },
    ...(states.sleeping !== states.idle && { sleepingHitboxFiles: [fileOf(states.sleeping)] }),
    miniMode: { supported: false },
  };
}
