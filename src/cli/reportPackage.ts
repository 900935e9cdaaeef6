import { buildPet, type BuildChoices, type Built } from '../core/build';
import { isShippable } from '../core/check';
import { summariesOf } from '../core/summaries';
import type { InputFile } from '../import/file';
import { isError } from '../lint/finding';
import { t } from '../messages';
import { findingLine, labelled, print, printError } from './terminal';
import { withEngine } from './threads';

const LABELS = { note: 'severity.note', lost: 'cli.lost', fixed: 'cli.fixed' } as const;

/** Makes the package on worker threads, and prints what was found. Null when errors stop it. */
export async function buildAndReport(
  files: readonly InputFile[],
  choices: BuildChoices,
  isForced = false,
): Promise<Built | null> {
  const { pet, errors } = await withEngine(async (newContext) => {
    const context = newContext();
    const built = await buildPet(files, choices, context);
    // Proving takes time, so it is spent only on what stops the build.
    return {
      pet: built,
      errors: await summariesOf(built.findings.filter(isError), built.project, built.target, context),
    };
  });
  for (const { kind, message } of pet.remarks) print(labelled(t(LABELS[kind]), message));
  errors.map(findingLine).forEach(printError);
  // The import has already said what was made up.
  for (const finding of pet.findings)
    if (!isError(finding) && finding.rule !== 'made-up') print(findingLine(finding));
  if (isShippable(pet) || isForced) return pet;
  printError(t('cli.notWritten', { count: errors.length }));
  const fixes = errors.map(({ fix }) => fix);
  if (fixes.some(Boolean)) printError(t(fixes.includes('review') ? 'cli.tryApply' : 'cli.tryFix'));
  return null;
}
