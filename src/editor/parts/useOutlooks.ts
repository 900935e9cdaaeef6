import { once } from 'es-toolkit';
import { useCallback, useMemo } from 'react';
import { dressedIn } from '../../arrange/settleStyle';
import { OWN_LOOK } from '../../atlas/outfits/wear';
import type { Project } from '../../atlas/project';
import { outlookFor, type Outlook } from '../../core/check';
import { packSheet } from '../../core/package';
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
  const own = useMemo(() => once(() => dressedIn(project, OWN_LOOK, editor.engine.context())), [project]);
  const quick = useComputed(
    useCallback(async () => {
      const pet = await own();
      return {
        project,
        outlooks: await Promise.all(
          targets.map((target) => outlookFor(pet, target, editor.engine.context())),
        ),
      };
    }, [project, own, targets]),
  );
  const weighed = useComputed(
    useCallback(
      async (signal: AbortSignal) => {
        const pet = await own();
        return Promise.all(
          targets.map((target) => packSheet(pet, { target }, editor.engine.context({ signal }))),
        );
      },
      [own, targets],
    ),
  );
  const problem = weighed.problem ?? quick.problem;
  if (weighed.value && !weighed.isStale)
    return { project, outlooks: weighed.value, sheetByteLength: weighed.value[0].sheet.length, problem };
  return { project, outlooks: [], ...quick.value, problem };
}
