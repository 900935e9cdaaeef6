import { isError } from '../lint/lint';
import { t } from '../messages';
import { packagePet, type Packaged, type PackageOptions } from './packagePet';
import { findingLine, labelled, print, printError } from './terminal';
import { withJobs } from './threads';

/** Makes the package on worker threads, and prints what was found. Null when errors stop it. */
export async function packageAndReport(
  inputs: readonly string[],
  options: PackageOptions,
  isForced = false,
): Promise<Packaged | null> {
  const pet = await withJobs((jobs) => packagePet(inputs, options, jobs));
  for (const { kind, message } of pet.remarks) print(labelled(t(kind), message));
  // The import has already said what was made up.
  for (const finding of pet.findings.filter(({ rule }) => rule !== 'made-up'))
    (isError(finding) ? printError : print)(findingLine(finding));
  const count = pet.findings.filter(isError).length;
  if (count === 0 || isForced) return pet;
  printError(t('cli.notWritten', { count }));
  return null;
}
