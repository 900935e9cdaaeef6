import { assembleSheet } from '../atlas/compositor';
import { setDetails } from '../atlas/edits/details';
import { isPortableId, proposeId } from '../atlas/portableId';
import type { Details, Project } from '../atlas/project';
import { lintOutput } from '../export/lintOutput';
import { convertFor, mostSheetBytes, type Target } from '../hosts/target';
import { portable } from '../hosts/targets/portable';
import { applyFixes } from '../lint/applyFixes';
import { isError } from '../lint/lint';
import type { Finding } from '../lint/rule';
import { msg, t, type Message } from '../messages';
import type { Bytes } from '../pixels/pixels';
import { importInputs } from './importInputs';
import { findingLine, labelled, print, printError } from './terminal';
import { withJobs } from './threads';

export interface PackageOptions {
  readonly id?: string;
  readonly name?: string;
  readonly description?: string;
  readonly for?: Target;
  readonly fix?: boolean;
  readonly lossy?: boolean;
  /** Carry on despite errors. */
  readonly force?: boolean;
}

export interface Packaged {
  readonly project: Project;
  readonly target: Target;
  readonly sheet: Bytes;
  readonly hasErrors: boolean;
}

/** Imports, converts, fixes and encodes, printing what it finds. Null when errors stop it. */
export async function packagePet(
  inputs: readonly string[],
  options: PackageOptions,
): Promise<Packaged | null> {
  const target = options.for ?? portable;
  const given = await givenDetails(options);
  return withJobs(async (jobs) => {
    const { compositor, notes, ...imported } = await importInputs(inputs, jobs);
    for (const note of notes.filter((note) => !isOverridden(note, given)))
      print(labelled(t('severity.note'), note));

    let project = setDetails(given)(imported.project);
    if (options.for) {
      const converted = convertFor(target, project);
      for (const loss of converted.losses) print(labelled(t('cli.lost'), loss));
      project = converted.project;
    }
    const lintProject = (draft: Project, sheet?: Bytes | null): Promise<Finding[]> =>
      lintOutput(draft, target, compositor, sheet?.length);
    if (options.fix) {
      const fixed = await applyFixes(project, lintProject, ({ fix }) => fix.safe);
      for (const { message, fix } of fixed.mended)
        print(labelled(t('cli.fixed'), msg('cli.fixedBy', { message, fix: fix.label })));
      project = fixed.project;
    }

    const pixels = assembleSheet(project.layout, await compositor.renderSheet(project));
    // Linting fills the wait for the encoder.
    let [sheet] = await Promise.all([jobs.encodeSheet(pixels), lintProject(project)]);
    const mostBytes = mostSheetBytes(target);
    if (sheet.length > mostBytes) {
      const sizes = { bytes: sheet.length, most: mostBytes };
      if (options.lossy) sheet = (await jobs.encodeSheetWithin(pixels, mostBytes)).file;
      print(
        options.lossy
          ? labelled(t('cli.lost'), msg('loss.lossy', sizes))
          : labelled(t('severity.note'), msg('cli.tryLossy', sizes)),
      );
    }
    const findings = await lintProject(project, sheet);
    for (const finding of findings.filter(({ rule }) => rule !== 'made-up'))
      (isError(finding) ? printError : print)(findingLine(finding));
    const count = findings.filter(isError).length;
    if (count === 0 || options.force) return { project, target, sheet, hasErrors: count > 0 };
    printError(t('cli.notWritten', { count }));
    return null;
  });
}

async function givenDetails({ id, name, description }: PackageOptions): Promise<Partial<Details>> {
  const portableId = id === undefined || isPortableId(id) ? id : await proposeId(id);
  if (id !== undefined && portableId !== undefined && portableId !== id) {
    print(labelled(t('severity.note'), msg('note.idChanged', { from: id, to: portableId })));
  }
  return {
    ...(portableId !== undefined && { id: portableId }),
    ...(name !== undefined && { displayName: name }),
    ...(description !== undefined && { description }),
  };
}

/** A note about a made-up detail is moot once the command line gives the real one. */
function isOverridden({ key, slots }: Message, given: Partial<Details>): boolean {
  const field = key === 'note.idChanged' ? 'id' : key === 'note.fieldAdded' ? slots?.field : undefined;
  return typeof field === 'string' && field in given;
}
