import type { BuildChoices } from '../../core/build';
import { isShippable } from '../../core/check';
import { zipOfPackage, type Package } from '../../core/package';
import { msg, Problem, t } from '../../messages';
import { readInputs, type DiskFile } from '../../node/readInputs';
import { buildAndReport } from '../reportPackage';
import { EXIT, print, type ExitCode } from '../terminal';
import { writeOutputFile, writeOutputFolder } from '../writeOutput';

export interface BuildOptions extends BuildChoices {
  readonly out: string;
  readonly force?: boolean;
}

export async function build(inputs: readonly string[], options: BuildOptions): Promise<ExitCode> {
  const files = await readInputs(inputs);
  const pet = await buildAndReport(files, options, options.force);
  if (!pet) return EXIT.petHasErrors;
  await write(options.out, pet, files);
  print(t('cli.wrote', { path: options.out }));
  return isShippable(pet) ? EXIT.fine : EXIT.petHasErrors;
}

async function write(out: string, pet: Package, inputs: readonly DiskFile[]): Promise<void> {
  if (/\.zip$/i.test(out)) return writeOutputFile(out, await zipOfPackage(pet), inputs);
  if (!/\.webp$/i.test(out)) return writeOutputFolder(out, pet.files, inputs);
  if (!pet.target.sheetOnly) throw new Problem(msg('cli.outIsImage', { path: out }));
  return writeOutputFile(out, pet.sheet, inputs);
}
