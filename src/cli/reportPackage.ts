import { buildPet, type BuildChoices, type Built } from '../core/build';
import { isShippable } from '../core/check';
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
  const pet = await withEngine((newContext) => buildPet(files, choices, newContext()));
  for (const { kind, message } of pet.remarks) print(labelled(t(LABELS[kind]), message));
  // The import has already said what was made up.
  for (const finding of pet.summaries.filter(({ rule }) => rule !== 'made-up'))
    (isError(finding) ? printError : print)(findingLine(finding));
  if (isShippable(pet) || isForced) return pet;
  printError(t('cli.notWritten', { count: pet.findings.filter(isError).length }));
  const fixes = pet.summaries.filter(isError).map(({ fix }) => fix);
  if (fixes.some(Boolean)) printError(t(fixes.includes('review') ? 'cli.tryApply' : 'cli.tryFix'));
  return null;
}
