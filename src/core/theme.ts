// A pet as a theme for Clawd on Desk: an animated WebP for each row.
import { sumBy, uniq } from 'es-toolkit';
import pLimit from 'p-limit';
import { makeUp } from '../arrange/keepWhole';
import { zoomWithDetail } from '../atlas/detail';
import { dropExtras } from '../atlas/edits/extras';
import { isExtraRow } from '../atlas/grid';
import type { Project } from '../atlas/project';
import type { RenderedCells } from '../atlas/renderedCell';
import { rowName } from '../atlas/rows';
import { stepsOfRow, withHoldsJoined } from '../atlas/timing';
import { THEME_FILE, themeAssets, themeOf } from '../export/clawdTheme';
import { jsonBytes, type PackageFiles } from '../export/petPackage';
import type { Bytes } from '../helpers/bytes';
import { hasSleep } from '../hosts/players/clawd';
import { clawd, MOST_THEME_BYTES } from '../hosts/targets/clawd';
import { msg, shortList, type Message } from '../messages';
import type { Context } from './engine';
import type { Opened } from './open';

/** It leaves room for `theme.json`, and the zip's own records. */
const MOST_ASSET_BYTES = MOST_THEME_BYTES - 200_000;

/** The puppet's sleep, for a pet that has none. */
export async function withSleepMadeUp(project: Project, context: Context): Promise<Opened> {
  if (hasSleep(project)) return { project, notes: [] };
  const made = await makeUp(project, ['sleep'], context);
  return { project: made.project, notes: made.project === project ? [] : [msg('note.sleepMadeUp')] };
}

function animationOf(project: Project, row: number, context: Context): Promise<Bytes> {
  const steps = withHoldsJoined(stepsOfRow(project, row));
  const cells = uniq(steps.map(({ cell }) => cell));
  const zoom = zoomWithDetail(project, cells);
  return context.fileOfCells(project, cells, { steps, zoom }, async (jobs) => {
    const drawn = await Promise.all(cells.map((cell) => context.compositor.drawOnce(project, cell, zoom)));
    return jobs.encodeAnimatedWebp(
      steps.map(({ cell, durationMs }) => ({ pixels: drawn[cells.indexOf(cell)], durationMs })),
    );
  });
}

/** The extra actions that its zip has no room for are left out, from the last. */
export async function themeFiles(
  project: Project,
  cells: RenderedCells,
  context: Context,
): Promise<{ files: PackageFiles; losses: Message[] }> {
  const rows = [...themeAssets(project).keys()];
  const animations = await pLimit(2).map(rows, (row) => animationOf(project, row, context));
  const past = rows.filter(
    (row, at) =>
      isExtraRow(row) && sumBy(animations.slice(0, at + 1), ({ length }) => length) > MOST_ASSET_BYTES,
  );
  const kept = past.length > 0 ? dropExtras(past)(project) : project;
  const assets = [...themeAssets(kept)].map(
    ([row, name]) => [`assets/${name}`, animations[rows.indexOf(row)]] as const,
  );
  const names = shortList(past.map((row) => msg('given.quoted', { name: rowName(project, row) })));
  return {
    files: { [THEME_FILE]: jsonBytes(themeOf(kept, cells)), ...Object.fromEntries(assets) },
    losses:
      past.length > 0
        ? [msg('limit.zip', { host: clawd.name, most: MOST_THEME_BYTES / 2 ** 20, names })]
        : [],
  };
}
