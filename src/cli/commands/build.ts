import { fileStem, packageFiles, type PackageFiles } from '../../export/petPackage';
import { zipFiles } from '../../export/zip';
import { SHEET_FILE } from '../../hosts/packageFacts';
import type { Target } from '../../hosts/target';
import { isError } from '../../lint/lint';
import { msg, Problem, t } from '../../messages';
import type { PackageOptions } from '../packagePet';
import { packageAndReport } from '../reportPackage';
import { EXIT, print, type ExitCode } from '../terminal';
import { writeOutputFile, writeOutputFolder } from '../../node/writeOutput';

export interface BuildOptions extends PackageOptions {
  readonly out: string;
  readonly force?: boolean;
}

export async function build(inputs: readonly string[], options: BuildOptions): Promise<ExitCode> {
  const pet = await packageAndReport(inputs, options, options.force);
  if (!pet) return EXIT.petHasErrors;
  await write(
    options.out,
    packageFiles(pet.project, pet.target, pet.sheet),
    pet.target,
    fileStem(pet.project),
  );
  print(t('cli.wrote', { path: options.out }));
  return pet.findings.some(isError) ? EXIT.petHasErrors : EXIT.fine;
}

async function write(out: string, files: PackageFiles, target: Target, stem: string): Promise<void> {
  if (/\.zip$/i.test(out))
    return writeOutputFile(out, await zipFiles(files, target.inFolder ? stem : undefined));
  if (!/\.webp$/i.test(out)) return writeOutputFolder(out, files);
  if (!target.sheetOnly) throw new Problem(msg('cli.outIsImage', { path: out }));
  return writeOutputFile(out, files[SHEET_FILE]);
}
