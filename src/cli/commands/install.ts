import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { buildPet } from '../../core/build';
import { fileStem } from '../../export/petPackage';
import { msg, Problem, t } from '../../messages';
import { readChoices, type TypedChoices } from '../buildChoices';
import { printReport } from '../reportPackage';
import { EXIT, print, type ExitCode } from '../terminal';
import { withContext } from '../threads';
import { writePetFolder } from '../writeOutput';

export interface InstallOptions extends TypedChoices {
  readonly dir?: string;
  /** Replace a pet that is already there. */
  readonly force?: boolean;
}

export async function install(
  inputs: readonly string[],
  { dir, force, ...options }: InstallOptions,
): Promise<ExitCode> {
  if (options.for?.sheetOnly) throw new Problem(msg('cli.notInstallable', { target: options.for.name }));
  const isTheme = options.for?.carries === 'theme';
  if (isTheme && dir === undefined) throw new Problem(msg('cli.themeFolder'));
  const { files, choices, read } = await readChoices(inputs, options);
  const pet = await withContext(async (context) => {
    const built = await buildPet(files, choices, context);
    return (await printReport(built, context)) ? built : null;
  });
  if (!pet) return EXIT.petHasErrors;
  const folder = join(
    dir ?? join(process.env.CODEX_HOME || join(homedir(), '.codex'), 'pets'),
    fileStem(pet.project),
  );
  if (existsSync(folder) && !force) throw new Problem(msg('cli.alreadyInstalled', { path: folder }));
  await writePetFolder(folder, pet.files, pet.project.details.id, read);
  print(t('cli.installed', { path: folder }));
  if (pet.project.layout === 2 && !isTheme) print(t('cli.installedV2'));
  return EXIT.fine;
}
