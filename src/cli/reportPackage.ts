import type { Built } from '../core/build';
import { isShippable } from '../core/check';
import type { Context } from '../core/engine';
import { reviewRows } from '../core/kit/reviewRows';
import { summariesOfPackage } from '../core/summaries';
import { nameOfJob } from '../export/kit/jobs';
import { isError } from '../lint/finding';
import { msg, t } from '../messages';
import { findingLine, labelled, print, printError } from './terminal';

const LABELS = { note: 'severity.note', lost: 'cli.lost', fixed: 'cli.fixed' } as const;

/** Prints what was found. False when errors stop the package from being written. */
export async function printReport(pet: Built, context: Context, isForced = false): Promise<boolean> {
  // Proving takes time, so it is spent only on what stops the build.
  const errors = await summariesOfPackage(pet, context, isError);
  for (const { kind, message } of pet.remarks) print(labelled(t(LABELS[kind]), message));
  for (const { job, faults } of pet.project.kit ? await reviewRows(pet.project, context) : [])
    for (const { message } of faults.filter(({ isMended }) => !isMended))
      print(labelled(t('cli.redo'), msg('notice.line', { title: nameOfJob(job), line: message })));
  errors.map(findingLine).forEach(printError);
  // The import has already said what was made up.
  for (const finding of pet.findings)
    if (!isError(finding) && finding.rule !== 'made-up') print(findingLine(finding));
  if (isShippable(pet) || isForced) return true;
  printError(t('cli.notWritten', { count: errors.length }));
  const fixes = errors.map(({ fix }) => fix);
  if (fixes.some(Boolean)) printError(t(fixes.includes('review') ? 'cli.tryApply' : 'cli.tryFix'));
  return false;
}
