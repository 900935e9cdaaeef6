import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileStem, packageFiles } from '../../export/petPackage';
import { msg, Problem, t } from '../../messages';
import type { PackageOptions } from '../packagePet';
import { packageAndReport } from '../reportPackage';
import { EXIT, print, type ExitCode } from '../terminal';
import { writeOutputFolder } from '../../node/writeOutput';

export interface InstallOptions extends PackageOptions {
  readonly dir?: string;
  /** Replace a pet that is already there. */
  readonly force?: boolean;
}

export async function install(
  inputs: readonly string[],
  { dir, force, ...options }: InstallOptions,
): Promise<ExitCode> {
  if (options.for?.sheetOnly) throw new Problem(msg('cli.notInstallable', { target: options.for.name }));
  const pet = await packageAndReport(inputs, options);
  if (!pet) return EXIT.petHasErrors;
  const folder = join(
    dir ?? join(process.env.CODEX_HOME || join(homedir(), '.codex'), 'pets'),
    fileStem(pet.project),
  );
  if (existsSync(folder) && !force) throw new Problem(msg('cli.alreadyInstalled', { path: folder }));
  await writeOutputFolder(folder, packageFiles(pet.project, pet.target, pet.sheet));
  print(t('cli.installed', { path: folder }));
  if (pet.project.layout === 2) print(t('cli.installedV2'));
  return EXIT.fine;
}
