import type { Project, SharedVersion } from '../atlas/projectSchema';
import { stampOfCell } from '../atlas/stamps';
import { manifestOf } from '../export/manifest';
import { writeReviewPage } from '../export/review/writeReviewPage';
import { hashOf, type Bytes } from '../helpers/bytes';
import { isJsonObject } from '../helpers/json';
import { MANIFEST_FILE } from '../hosts/packageFacts';
import { portableWhole } from '../hosts/targets/portable';
import type { ReviewContents } from '../import/reviewPage';
import { isError } from '../lint/finding';
import type { Message } from '../messages';
import { packAdditions, TO_A_FRIEND } from './additions';
import type { Context } from './engine';
import { packagePet } from './package';

// Share: a project to what a friend is sent.

export interface Shareable {
  /** As it is sent. */
  readonly project: Project;
  readonly contents: ReviewContents;
  /** What to record once it has gone out. */
  readonly version: SharedVersion;
  /** What it had no room for. */
  readonly leftOut: readonly Message[];
}

/** The portable package and what that has no room for, with `earlier` beside it as “before”. */
export async function makeShareable(
  original: Project,
  context: Context,
  earlier?: SharedVersion,
): Promise<Shareable> {
  const { project, files, sheet, cells, findings } = await packagePet(
    original,
    { target: portableWhole },
    context,
  );
  const { animations } = manifestOf(project);
  const before = earlier && {
    manifest: new TextEncoder().encode(JSON.stringify({ animations: earlier.animations })),
    sheet: await context.sources.bytes(earlier.sheet),
  };
  const { additions, losses } = await packAdditions(
    project,
    TO_A_FRIEND,
    sheet.length + (before?.sheet.length ?? 0),
    context,
  );
  return {
    project,
    leftOut: losses,
    contents: {
      pet: { manifest: files[MANIFEST_FILE], sheet, additions },
      before,
      stamps: cells.map(stampOfCell),
      errorCount: findings.filter(isError).length,
    },
    version: {
      sheet: await hashOf(sheet),
      ...(isJsonObject(animations) && { animations }),
      sharedAt: Date.now(),
    },
  };
}

export async function reviewPageOf({ contents, project }: Shareable): Promise<Bytes> {
  return writeReviewPage(contents, project.details, (await import('virtual:review-viewer')).default);
}
