// Package: a project to the files that a target takes.
import { sumBy } from 'es-toolkit';
import type { Project } from '../atlas/project';
import { fileStem, packageFiles, type PackageFiles } from '../export/petPackage';
import { zipFiles } from '../export/zip';
import type { Bytes } from '../helpers/bytes';
import { mostSheetBytes, type Target } from '../hosts/target';
import { portable } from '../hosts/targets/portable';
import type { Mended } from '../lint/applyFixes';
import { msg } from '../messages';
import { convertedFor, isShippable, outlookFor, type Outlook } from './check';
import type { Context } from './engine';
import { judged, repaired } from './findings';

export interface PackageChoices {
  readonly target: Target;
  /** Apply the safe fixes. */
  readonly fix?: boolean;
  /** Apply these rules' fixes, those for review included. See `Wanted`. */
  readonly apply?: readonly string[];
  readonly smallest?: boolean;
  /** Give up detail, if nothing else brings the sheet under the target's limit. */
  readonly lossy?: boolean;
  /** The key of an outfit to go out in, as the pet's only look. */
  readonly wearing?: number;
}

interface PackedSheet extends Outlook {
  readonly mended: readonly Mended[];
  /** Empty for a theme, which has none. */
  readonly sheet: Bytes;
  /** Before any detail was given up. */
  readonly losslessBytes: number;
}

export interface Package extends PackedSheet {
  readonly files: PackageFiles;
}

/** Converts, fixes, encodes and judges. That settles the verdict, whatever goes beside the sheet. */
export async function packSheet(
  original: Project,
  { target, fix, apply = [], smallest, lossy, wearing }: PackageChoices,
  context: Context,
): Promise<PackedSheet> {
  const converted = await convertedFor(target, original, context, wearing);
  const { project, mended } =
    fix || apply.length > 0
      ? await repaired(converted.project, target, { safe: fix, rules: apply }, context)
      : { project: converted.project, mended: [] };
  // Checking fills the wait for the encoder, and makes the last check quick.
  const [lossless] = await Promise.all([
    target.carries === 'theme' ? new Uint8Array() : context.encode(project, smallest ? 'smallest' : 'usual'),
    judged(project, target, context),
  ]);
  const sizes = { bytes: lossless.length, most: mostSheetBytes(target) };
  const givesUpDetail = lossy && sizes.bytes > sizes.most;
  const sheet = givesUpDetail ? (await context.encodeWithin(project, sizes.most)).file : lossless;
  return {
    ...(await judged(project, target, context, sheet.length)),
    target,
    mended,
    sheet,
    losslessBytes: lossless.length,
    losses: [...converted.losses, ...(givesUpDetail ? [msg('loss.lossy', sizes)] : [])],
  };
}

async function filesAround(
  { project, target, sheet, cells }: PackedSheet,
  context: Context,
): Promise<Pick<Package, 'files' | 'losses'>> {
  if (target.carries === 'theme') return (await import('./theme')).themeFiles(project, cells, context);
  if (target.carries !== 'wardrobe') return { files: packageFiles(project, target, sheet), losses: [] };
  const { packAdditions, TO_OPENPETS } = await import('./additions');
  const { additions, losses } = await packAdditions(project, TO_OPENPETS, sheet.length, context);
  return { files: packageFiles(project, target, sheet, additions), losses };
}

/** The files are made whatever the verdict. */
export async function packagePet(
  project: Project,
  choices: PackageChoices,
  context: Context,
): Promise<Package> {
  const packed = await packSheet(project, choices, context);
  const { files, losses } = await filesAround(packed, context);
  return { ...packed, files, losses: [...packed.losses, ...losses] };
}

/** A lossless WebP takes less than its visible pixels do uncompressed, and this much for the rest. */
const MOST_SHEET_OVERHEAD = 100_000;

/** Whether its package would have no errors. The sheet is encoded only if it might be too large. */
export async function isConvertible(project: Project, target: Target, context: Context): Promise<boolean> {
  const outlook = await outlookFor(project, target, context);
  const mostBytes = 4 * sumBy(outlook.cells, (cell) => cell?.filledPx ?? 0) + MOST_SHEET_OVERHEAD;
  return (
    isShippable(outlook) &&
    (mostBytes <= mostSheetBytes(target) || isShippable(await packSheet(project, { target }, context)))
  );
}

export function zipOfPackage({ files, target, project }: Package): Bytes {
  return zipFiles(files, target.inFolder ? fileStem(project) : undefined);
}

/** Each target's package differs, so only the portable one goes by the bare id. */
export function packageFileName({ project, target }: Pick<Outlook, 'project' | 'target'>): string {
  return `${fileStem(project)}${target === portable ? '' : `-${target.id}`}.${target.sheetOnly ? 'webp' : 'zip'}`;
}

/** The one file that the target takes. */
export function packageAsFile(made: Package): File {
  return made.target.sheetOnly
    ? new File([made.sheet], packageFileName(made), { type: 'image/webp' })
    : new File([zipOfPackage(made)], packageFileName(made), { type: 'application/zip' });
}
