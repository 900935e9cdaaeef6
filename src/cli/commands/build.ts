import { buildPet } from '../../core/build';
import { reportOnBuild } from '../../core/buildReport';
import { isShippable } from '../../core/check';
import type { Context } from '../../core/engine';
import { zipOfPackage, type Package } from '../../core/package';
import { projectFile } from '../../export/projectFile';
import { portableWhole } from '../../hosts/targets/portable';
import { msg, Problem, t } from '../../messages';
import type { DiskFile } from '../../node/readInputs';
import { readChoices, type TypedChoices } from '../buildChoices';
import { printReport } from '../reportPackage';
import { EXIT, print, printJson, type ExitCode } from '../terminal';
import { withContext } from '../threads';
import { identityOf, writeNamedOutput, writeOwnFile, writePetFolder } from '../writeOutput';

export interface BuildOptions extends TypedChoices {
  readonly out: string;
  readonly force?: boolean;
  readonly json?: boolean;
}

const isProjectPath = (path: string): boolean => /\.petsmith$/i.test(path);

export async function build(inputs: readonly string[], options: BuildOptions): Promise<ExitCode> {
  const { files, choices, read } = await readChoices(inputs, options);
  return withContext(async (context) => {
    // A project goes to no host, so it keeps its outfits and extra actions.
    const target = options.for ?? portableWhole;
    const pet = await buildPet(
      files,
      { ...choices, ...(isProjectPath(options.out) && { for: target }) },
      context,
    );
    const isWritten = options.json
      ? isShippable(pet) || !!options.force
      : await printReport(pet, context, options.force);
    if (isWritten) await write(options.out, pet, read, context);
    if (options.json)
      printJson({ out: isWritten ? options.out : null, ...(await reportOnBuild(pet, context)) });
    else if (isWritten) print(t('cli.wrote', { path: options.out }));
    return isShippable(pet) ? EXIT.fine : EXIT.petHasErrors;
  });
}

async function write(
  out: string,
  pet: Package,
  inputs: readonly DiskFile[],
  context: Context,
): Promise<void> {
  const { id } = pet.project.details;
  if (isProjectPath(out))
    return writeOwnFile(
      out,
      await projectFile(pet.project, context),
      `project ${identityOf(id, inputs)}`,
      inputs,
    );
  if (/\.zip$/i.test(out)) return writeNamedOutput(out, zipOfPackage(pet), inputs);
  if (!/\.webp$/i.test(out)) return writePetFolder(out, pet.files, id, inputs);
  if (!pet.target.sheetOnly) throw new Problem(msg('cli.outIsImage', { path: out }));
  return writeNamedOutput(out, pet.sheet, inputs);
}
