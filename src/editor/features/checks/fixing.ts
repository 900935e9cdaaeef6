// Fixes are proved on the page's own thread, in slices, and only for the pet as it is now.
import pLimit from 'p-limit';
import { useEffect, useReducer } from 'react';
import type { Project } from '../../../atlas/project';
import { fixTools } from '../../../core/check';
import type { Target } from '../../../hosts/target';
import { portable } from '../../../hosts/targets/portable';
import { applyFixes, type Fixed, type Wanted } from '../../../lint/applyFixes';
import type { Finding, Judge, Judged } from '../../../lint/finding';
import { prove, type Proof } from '../../../lint/prove';
import type { Message } from '../../../messages';
import { perform } from '../../model/dispatch';
import { commitWorkedOut, currentProject, useProject } from '../../model/document';
import { engine } from '../../model/engine';
import { judgeGently } from '../../model/rendered';

class Outdated extends Error {}

/** A judge of drafts of `project`. It gives up once that is no longer the open pet, or `signal` aborts. */
function judgeOfDrafts(project: Project, target: Target, signal?: AbortSignal): Judge {
  const isWanted = (): boolean => currentProject() === project && !signal?.aborted;
  const judge = async (draft: Project): Promise<Judged> =>
    (await judgeGently(draft, isWanted, target)) ?? Promise.reject(new Outdated());
  return Object.assign(judge, { tools: fixTools(engine.context()) });
}

function unlessOutdated(error: unknown): null {
  if (error instanceof Outdated) return null;
  throw error;
}

/** `project` with every fix that `wanted` picks, and what is then left. Null if the pet changes meanwhile. */
export function repaired(project: Project, wanted: Wanted, signal?: AbortSignal): Promise<Fixed | null> {
  return applyFixes(project, judgeOfDrafts(project, portable, signal), wanted).catch(unlessOutdated);
}

/** Applies every fix that `wanted` picks, as one undo step. */
export async function fixAll(label: Message, wanted: Wanted): Promise<void> {
  await commitWorkedOut(label, async (project) => (await repaired(project, wanted)) ?? { project });
}

const inTurn = pLimit(1);
const known = new WeakMap<Finding, Proof>();

/** So that a run of nudges proves nothing until it ends. */
const PAUSE_MS = 200;

/** What is known so far of each finding's fix. They are proved one by one. */
export function useProofs(
  project: Project | undefined,
  findings: readonly Finding[],
  target: Target,
): (finding: Finding) => Proof | undefined {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const isCurrent = useProject() === project;
  useEffect(() => {
    if (!project || !isCurrent) return;
    const left = new AbortController();
    const judge = judgeOfDrafts(project, target, left.signal);
    const proveAll = (): Promise<unknown> =>
      inTurn.map(findings, async (finding) => {
        if (!known.has(finding)) known.set(finding, await prove(finding, await judge(project), judge));
        redraw();
      });
    const timer = setTimeout(
      () => perform(async () => void (await proveAll().catch(unlessOutdated))),
      PAUSE_MS,
    );
    return () => {
      clearTimeout(timer);
      left.abort();
    };
  }, [project, isCurrent, findings, target]);
  return (finding) => known.get(finding);
}
