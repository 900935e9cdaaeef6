// Results as programs read them: `check --json`, and the library. These shapes are released.
import { say } from '../messages';
import type { Checked } from './checkFiles';
import type { FindingSummary } from './summaries';

type FindingJson = Omit<FindingSummary, 'message'> & { readonly message: string };

interface CheckedJson {
  readonly input: string;
  readonly findings: FindingJson[];
  readonly targets: Record<string, { accepted: boolean; convertible: boolean; reasons: string[] }>;
}

export const findingAsJson = (summary: FindingSummary): FindingJson => ({
  ...summary,
  message: say(summary.message),
});

export function checkedAsJson({ input, findings, verdicts }: Checked): CheckedJson {
  const targets = verdicts.map(
    ({ target, reasons, convertible }) =>
      [target.id, { accepted: reasons.length === 0, convertible, reasons: reasons.map(say) }] as const,
  );
  return { input, findings: findings.map(findingAsJson), targets: Object.fromEntries(targets) };
}
