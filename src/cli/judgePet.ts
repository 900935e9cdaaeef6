import { Compositor } from '../atlas/compositor';
import { outputFacts } from '../export/petPackage';
import { convertFor, refusalsOf, type Target } from '../hosts/target';
import { TARGETS } from '../hosts/targets';
import type { FoundPet } from '../import/findPets';
import type { Entry } from '../import/inputFile';
import { openPet, type OpenedPet } from '../import/openPet';
import type { Jobs } from '../jobs/jobs';
import { lint } from '../lint/lint';
import type { Finding } from '../lint/rule';
import type { Message } from '../messages';

export interface Verdict {
  readonly target: Target;
  /** Why it is refused as it stands. */
  readonly reasons: readonly Message[];
  /** `build --for` would give a package that is accepted. */
  readonly convertible: boolean;
}

export interface Judgement {
  readonly findings: readonly Finding[];
  readonly verdicts: readonly Verdict[];
}

/** Judges a pet as it is on disk. */
export async function judgePet(
  pet: FoundPet,
  entries: readonly Entry[],
  target: Target,
  jobs: Jobs,
): Promise<Judgement> {
  const compositor = new Compositor(jobs);
  const opened = await openPet(pet, entries, { jobs, compositor });
  const cells = opened.hasCells ? await compositor.renderSheet(opened.project) : [];
  return {
    findings: lint({ ...opened, cells }, target),
    verdicts: TARGETS.map((each) => verdictOf(each, opened)),
  };
}

function verdictOf(target: Target, { project, facts, hasCells }: OpenedPet): Verdict {
  // The sheet is not encoded just to be weighed: a WebP comes out at about the size it went in.
  const byteLength = facts.sheet?.format === 'webp' ? facts.sheet.byteLength : 0;
  const converted = outputFacts(convertFor(target, project).project, target, byteLength);
  const sheet = converted.sheet && { ...converted.sheet, hasAlpha: facts.sheet?.hasAlpha ?? false };
  return {
    target,
    reasons: refusalsOf(target, facts).map((refusal) => refusal.reason),
    convertible: hasCells && refusalsOf(target, { ...converted, sheet }).length === 0,
  };
}
