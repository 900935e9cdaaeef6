import { assembleSheet } from '../atlas/compositor';
import { setDetails } from '../atlas/edits/details';
import { isPortableId, proposeId } from '../atlas/portableId';
import type { Details, Project } from '../atlas/project';
import { lintOutput } from '../export/lintOutput';
import type { Bytes } from '../helpers/bytes';
import { convertFor, mostSheetBytes, type Target } from '../hosts/target';
import { portable } from '../hosts/targets/portable';
import type { Jobs } from '../jobs/jobs';
import { applyFixes } from '../lint/applyFixes';
import type { Finding } from '../lint/rule';
import { msg, type Message } from '../messages';
import { importInputs } from './importInputs';

export interface PackageOptions {
  readonly id?: string;
  readonly name?: string;
  readonly description?: string;
  readonly for?: Target;
  readonly fix?: boolean;
  readonly lossy?: boolean;
  readonly smallest?: boolean;
}

export interface Remark {
  readonly kind: 'severity.note' | 'cli.lost' | 'cli.fixed';
  readonly message: Message;
}

export interface Packaged {
  readonly project: Project;
  readonly target: Target;
  readonly sheet: Bytes;
  readonly findings: readonly Finding[];
  readonly remarks: readonly Remark[];
}

/** Imports, converts, fixes and encodes. */
export async function packagePet(
  inputs: readonly string[],
  options: PackageOptions,
  jobs: Jobs,
): Promise<Packaged> {
  const target = options.for ?? portable;
  const remarks: Remark[] = [];
  const remark = (kind: Remark['kind'], messages: readonly Message[]): number =>
    remarks.push(...messages.map((message) => ({ kind, message })));
  const given = await givenDetails(options);
  if (options.id !== undefined && given.id !== options.id)
    remark('severity.note', [msg('note.idChanged', { from: options.id, to: given.id ?? '' })]);
  const { compositor, notes, ...imported } = await importInputs(inputs, jobs);
  remark(
    'severity.note',
    notes.filter((note) => !isOverridden(note, given)),
  );

  let project = setDetails(given)(imported.project);
  if (options.for) {
    const converted = convertFor(target, project);
    remark('cli.lost', converted.losses);
    project = converted.project;
  }
  const lintProject = (draft: Project, sheet?: Bytes): Promise<Finding[]> =>
    lintOutput(draft, target, compositor, sheet?.length);
  if (options.fix) {
    const fixed = await applyFixes(project, lintProject, ({ fix }) => fix.safe);
    remark(
      'cli.fixed',
      fixed.mended.map(({ message, fix }) => msg('cli.fixedBy', { message, fix: fix.label })),
    );
    project = fixed.project;
  }

  if (project.tray.length > 0) remark('severity.note', [msg('cli.inTray')]);

  const pixels = assembleSheet(project.layout, await compositor.renderSheet(project));
  // Linting fills the wait for the encoder.
  let [sheet] = await Promise.all([
    jobs.encodeSheet(pixels, options.smallest ? 'smallest' : 'usual'),
    lintProject(project),
  ]);
  const sizes = { bytes: sheet.length, most: mostSheetBytes(target) };
  if (sizes.bytes > sizes.most) {
    if (options.lossy) sheet = (await jobs.encodeSheetWithin(pixels, sizes.most)).file;
    remark(options.lossy ? 'cli.lost' : 'severity.note', [
      msg(options.lossy ? 'loss.lossy' : 'cli.tryLossy', sizes),
    ]);
  }
  return { project, target, sheet, remarks, findings: await lintProject(project, sheet) };
}

async function givenDetails({ id, name, description }: PackageOptions): Promise<Partial<Details>> {
  const portableId = id === undefined || isPortableId(id) ? id : await proposeId(id);
  return {
    ...(portableId !== undefined && { id: portableId }),
    ...(name !== undefined && { displayName: name }),
    ...(description !== undefined && { description }),
  };
}

/** A note about a made-up detail is moot once the command line gives the real one. */
function isOverridden({ key, slots }: Message, given: Partial<Details>): boolean {
  if (key === 'note.named') return 'id' in given || 'displayName' in given;
  const field = key === 'note.idChanged' ? 'id' : key === 'note.fieldAdded' ? slots?.field : undefined;
  return typeof field === 'string' && field in given;
}
