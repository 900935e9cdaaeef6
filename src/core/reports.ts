// Results as programs read them: `check --json`, `build --json` and the library. Programs rely on these shapes.
import { fileNameOfRow, standardCells } from '../atlas/actions';
import { isMirrorRow } from '../atlas/edits/shelf';
import type { Project } from '../atlas/project';
import { takeOf } from '../atlas/takes';
import { present } from '../helpers/lists';
import { say } from '../messages';
import type { Checked } from './checkFiles';
import type { RowReview } from './kit/reviewRows';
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

export interface RowJson {
  readonly name: string;
  /** The kit's job that its problems and follow-up are about. For idle, that may be the base. */
  readonly job: string;
  /** The file that it was drawn in. Null for a row that is empty, mirrored or made up. */
  readonly source: string | null;
  readonly origin: 'drawn' | 'mirrored' | 'made-up' | 'empty';
  readonly problems: { kind: string; message: string; mended: boolean }[];
  readonly followUp: string | null;
}

export function rowAsJson(
  project: Project,
  { job: { row, name: job }, faults, followUp }: RowReview,
): RowJson {
  const frames = present(standardCells(row).map((cell) => project.cells[cell]));
  const drawn = frames.some(({ madeUp }) => madeUp) ? undefined : frames.at(0);

  const origin =
    frames.length === 0 ? 'empty' : !drawn ? 'made-up' : isMirrorRow(project, row) ? 'mirrored' : 'drawn';
  return {
    name: fileNameOfRow(row),
    job,
    source: (origin === 'drawn' && drawn && takeOf(project, drawn.take)?.name) || null,
    origin,
    problems: faults.map(({ kind, message, isMended }) => ({
      kind,
      message: say(message),
      mended: isMended,
    })),
    followUp,
  };
}
