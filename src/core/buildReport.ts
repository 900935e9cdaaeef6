import { say } from '../messages';
import type { Built } from './build';
import { isShippable } from './check';
import type { Context } from './engine';
import { reviewRows } from './kit/reviewRows';
import { findingAsJson, rowAsJson, type RowJson } from './reports';
import { summariesOfPackage } from './summaries';

interface BuildReport {
  readonly ok: boolean;
  readonly rows: RowJson[];
  readonly findings: ReturnType<typeof findingAsJson>[];
  readonly notes: string[];
}

/** All that a program is told of a build. */
export async function reportOnBuild(pet: Built, context: Context): Promise<BuildReport> {
  return {
    ok: isShippable(pet),
    rows: (await reviewRows(pet.project, context)).map((review) => rowAsJson(pet.project, review)),
    findings: (await summariesOfPackage(pet, context)).map(findingAsJson),
    notes: pet.remarks.map(({ message }) => say(message)),
  };
}
