// Asks the checker, and gives its answers their pixels and their edits back.
import { proxy } from 'comlink';
import { framesOf, type Project } from '../atlas/project';
import { sharingParts } from '../helpers/sharingParts';
import type { Target } from '../hosts/target';
import type { TargetId } from '../hosts/targets';
import type { Fixed } from '../lint/applyFixes';
import { identityOf, type Finding, type Judged } from '../lint/finding';
import type { Proof } from '../lint/prove';
import type { Wanted } from '../lint/wanted';
import { currentLanguage } from '../messages';
import type { Case } from './checker';
import type { RemoteChecker, Context } from './engine';

const caseOf = (project: Project, target: Pick<Target, 'id'>, sheetByteLength?: number): Case => ({
  project,
  target: target.id as TargetId,
  language: currentLanguage(),
  sheetByteLength,
});

function asked<Answer>(
  { checker, signal, sources }: Context,
  ask: (checker: RemoteChecker, goOn: () => Promise<void>) => Promise<Answer>,
): Promise<Answer> {
  const goOn = proxy(() => (signal?.aborted ? Promise.reject(new Error()) : Promise.resolve()));
  return sources.holding(async () => ask(await checker(), goOn)).finally(() => signal?.throwIfAborted());
}

/** A project that has come back from the checker. */
function adopted(before: Project, after: Project, { sources }: Context): Project {
  const project = sharingParts(before, after);
  for (const { art } of framesOf(project)) if (art.stored) sources.keepWith(art.stored);
  return project;
}

export async function judged(
  project: Project,
  target: Target,
  context: Context,
  sheetByteLength?: number,
): Promise<Judged> {
  const cells = await context.compositor.renderSheet(project);
  const linted = await asked(context, (checker, goOn) =>
    checker.lint(caseOf(project, target, sheetByteLength), goOn),
  );
  return { project, cells, ...linted };
}

export const proofOf = (
  finding: Finding,
  project: Project,
  target: Target,
  context: Context,
): Promise<Proof> =>
  asked(context, async (checker, goOn) => {
    const proof = await checker.prove(caseOf(project, target), goOn, identityOf(finding));
    const fixed = proof.project && adopted(project, proof.project, context);
    return proof.fix && fixed ? { fix: { ...proof.fix, edit: () => fixed } } : { advice: proof.advice };
  });

/** `project` with every fix that is wanted, and what is then left. */
export function repaired(before: Project, target: Target, wanted: Wanted, context: Context): Promise<Fixed> {
  return asked(context, async (checker, goOn) => {
    const fixed = await checker.repair(caseOf(before, target), goOn, wanted);
    const project = adopted(before, fixed.project, context);
    return { ...fixed, project, cells: await context.compositor.renderSheet(project) };
  });
}

export async function steadied(
  project: Project,
  cells: readonly number[],
  context: Context,
): Promise<Project> {
  return adopted(project, await asked(context, (checker) => checker.steady(project, cells)), context);
}
