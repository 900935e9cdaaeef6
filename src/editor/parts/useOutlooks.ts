import { useCallback } from 'react';
import type { Project } from '../../atlas/project';
import { outlookFor, type Outlook } from '../../core/check';
import { packagePet } from '../../core/package';
import type { Target } from '../../hosts/target';
import type { Message } from '../../messages';
import { editor } from '../page/editor';
import { useComputed } from '../ui/useComputed';

interface Outlooks {
  /** The project that they are true of. */
  readonly project: Project;
  /** One for each target, or none yet. */
  readonly outlooks: readonly Outlook[];
  /** Of the first target's sheet. Undefined until all have been encoded and weighed. */
  readonly sheetByteLength?: number;
  readonly problem: Message | null;
}

/** What the targets make of the pet: at once but for its size, and then in full. `targets` must not change. */
export function useOutlooks(project: Project, targets: readonly Target[]): Outlooks {
  const quick = useComputed(
    useCallback(
      async () => ({
        project,
        outlooks: await Promise.all(
          targets.map((target) => outlookFor(project, target, editor.engine.context())),
        ),
      }),
      [project, targets],
    ),
  );
  const weighed = useComputed(
    useCallback(
      (signal: AbortSignal) =>
        Promise.all(
          targets.map((target) => packagePet(project, { target }, editor.engine.context({ signal }))),
        ),
      [project, targets],
    ),
  );
  const problem = weighed.problem ?? quick.problem;
  if (weighed.value && !weighed.isStale)
    return { project, outlooks: weighed.value, sheetByteLength: weighed.value[0].sheet.length, problem };
  return { project, outlooks: [], ...quick.value, problem };
}
