import pLimit from 'p-limit';
import { useEffect, useReducer } from 'react';
import type { Project } from '../../atlas/project';
import { proofOf } from '../../core/findings';
import type { Target } from '../../hosts/target';
import type { Finding } from '../../lint/finding';
import type { Proof } from '../../lint/prove';
import { editor } from '../page/editor';
import { useProject } from '../page/hooks';

const inTurn = pLimit(1);
const known = new WeakMap<Finding, Proof>();

/** So that a run of nudges proves nothing until it ends. */
const PAUSE_MS = 200;

/** What is known so far of each finding's fix. They are proved one by one, and only for the pet as it is now. */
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
    const context = editor.engine.context({ signal: left.signal });
    const proveAll = (): Promise<unknown> =>
      inTurn.map(findings, async (finding) => {
        if (!known.has(finding)) known.set(finding, await proofOf(finding, project, target, context));
        redraw();
      });
    const timer = setTimeout(() => void proveAll().catch(editor.notices.report), PAUSE_MS);
    return () => {
      clearTimeout(timer);
      left.abort();
    };
  }, [project, isCurrent, findings, target]);
  return (finding) => known.get(finding);
}
