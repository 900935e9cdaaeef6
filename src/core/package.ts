// Package: a project to the files that a target takes.
import type { Project } from '../atlas/project';
import { manifestOf } from '../export/manifest';
import { fileStem, packageFiles, type PackageFiles } from '../export/petPackage';
import { zipFiles } from '../export/zip';
import type { Bytes } from '../helpers/bytes';
import { convertFor, mostSheetBytes, type Target } from '../hosts/target';
import { portable } from '../hosts/targets/portable';
import type { Fixable } from '../lint/applyFixes';
import { msg } from '../messages';
import { checkProject, fixProject, type Outlook } from './check';
import { sheetPixels, type Context } from './engine';

export interface PackageChoices {
  readonly target: Target;
  /** Apply the safe fixes. */
  readonly fix?: boolean;
  readonly smallest?: boolean;
  /** Give up detail, if nothing else brings the sheet under the target's limit. */
  readonly lossy?: boolean;
}

export interface Package extends Outlook {
  readonly mended: readonly Fixable[];
  readonly sheet: Bytes;
  /** Before any detail was given up. */
  readonly losslessBytes: number;
  readonly files: PackageFiles;
}

/** Converts, fixes, encodes and judges. The files are made whatever the verdict. */
export async function packagePet(
  original: Project,
  { target, fix, smallest, lossy }: PackageChoices,
  context: Context,
): Promise<Package> {
  const converted = convertFor(target, original);
  const { project, mended } = fix
    ? await fixProject(converted.project, target, (finding) => finding.fix.safe, context)
    : { project: converted.project, mended: [] };
  // Checking fills the wait for the encoder, and makes the last check quick.
  const [lossless] = await Promise.all([
    context.encode(project, smallest ? 'smallest' : 'usual'),
    checkProject(project, target, context),
  ]);
  const sizes = { bytes: lossless.length, most: mostSheetBytes(target) };
  const givesUpDetail = lossy && sizes.bytes > sizes.most;
  const sheet = givesUpDetail ? (await context.encodeWithin(project, sizes.most)).file : lossless;
  return {
    target,
    project,
    mended,
    sheet,
    losslessBytes: lossless.length,
    losses: [...converted.losses, ...(givesUpDetail ? [msg('loss.lossy', sizes)] : [])],
    findings: await checkProject(project, target, context, sheet.length),
    files: packageFiles(project, target, sheet),
  };
}

export function zipOfPackage({ files, target, project }: Package): Promise<Bytes> {
  return zipFiles(files, target.inFolder ? fileStem(project) : undefined);
}

export const packageFileName = ({ project, target }: Outlook): string =>
  `${fileStem(project)}.${target.sheetOnly ? 'webp' : 'zip'}`;

/** The one file that the target takes. */
export async function packageAsFile(made: Package): Promise<File> {
  return made.target.sheetOnly
    ? new File([made.sheet], packageFileName(made), { type: 'image/webp' })
    : new File([await zipOfPackage(made)], packageFileName(made), { type: 'application/zip' });
}

/** The portable package, made small enough to travel in a link. */
export async function reducedPackage(original: Project, mostBytes: number, context: Context): Promise<Bytes> {
  const { project } = convertFor(portable, original);
  return context.jobs.reducePackage(await sheetPixels(project, context), manifestOf(project), mostBytes);
}
