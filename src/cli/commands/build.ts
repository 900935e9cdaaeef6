import { setDetails } from '../../atlas/edits/details';
import { isPortableId, proposeId } from '../../atlas/portableId';
import type { Details, Project } from '../../atlas/project';
import { lintOutput } from '../../export/lintOutput';
import { encodeCells, fileStem, packageFiles, type PackageFiles } from '../../export/petPackage';
import { zipFiles } from '../../export/zip';
import { SHEET_FILE } from '../../hosts/packageFacts';
import { convertFor, type Target } from '../../hosts/target';
import { portable } from '../../hosts/targets/portable';
import { applyFixes } from '../../lint/applyFixes';
import { isError } from '../../lint/lint';
import type { Finding } from '../../lint/rule';
import { msg, Problem, t, type Message } from '../../messages';
import { importInputs } from '../importInputs';
import { EXIT, findingLine, labelled, print, printError, type ExitCode } from '../terminal';
import { withJobs } from '../threads';
import { writeOutputFile, writeOutputFolder } from '../writeOutput';

export interface BuildOptions {
  readonly out: string;
  readonly id?: string;
  readonly name?: string;
  readonly description?: string;
  readonly for?: Target;
  readonly fix?: boolean;
  readonly force?: boolean;
}

export async function build(inputs: readonly string[], options: BuildOptions): Promise<ExitCode> {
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
    const lintProject = (draft: Project): Promise<Finding[]> => lintOutput(draft, target, compositor);
    if (options.fix) {
      const fixed = await applyFixes(project, lintProject, ({ fix }) => fix.safe);
      for (const { message, fix } of fixed.mended)
        print(labelled(t('cli.fixed'), msg('cli.fixedBy', { message, fix: fix.label })));
      project = fixed.project;
    }

    const isBlocked = (findings: Finding[]): boolean => !options.force && findings.some(isError);
    let findings = await lintProject(project);
    const sheet = isBlocked(findings)
      ? null
      : await encodeCells(project, await compositor.renderSheet(project), jobs);
    // Size limits can only be judged now.
    if (sheet) findings = await lintOutput(project, target, compositor, sheet.length);
    for (const finding of findings) (isError(finding) ? printError : print)(findingLine(finding));
    if (!sheet || isBlocked(findings)) {
      printError(t('cli.notWritten', { count: findings.filter(isError).length }));
      return EXIT.petHasErrors;
    }

    await write(options.out, packageFiles(project, target, sheet), target, fileStem(project));
    print(t('cli.wrote', { path: options.out }));
    return findings.some(isError) ? EXIT.petHasErrors : EXIT.fine;
  });
}

async function givenDetails({ id, name, description }: BuildOptions): Promise<Partial<Details>> {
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

async function write(out: string, files: PackageFiles, target: Target, stem: string): Promise<void> {
  if (/\.zip$/i.test(out))
    return writeOutputFile(out, await zipFiles(files, target.inFolder ? stem : undefined));
  if (!/\.webp$/i.test(out)) return writeOutputFolder(out, files);
  if (!target.sheetOnly) throw new Problem(msg('cli.outIsImage', { path: out }));
  return writeOutputFile(out, files[SHEET_FILE]);
}
