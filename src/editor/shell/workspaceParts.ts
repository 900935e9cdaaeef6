// React's `lazy` would hold the workspace back for 300 ms even once its code is here, so this keeps it by hand.
import { useEffect } from 'react';
import { create } from 'zustand';
import { usePet, useQuestion, useView } from '../page/hooks';

type Parts = typeof import('./PetBar') &
  typeof import('./CutPoses') & {
    readonly Workspace: (typeof import('./Workspace'))['default'];
  };

const useLoaded = create<{ readonly parts?: Parts; readonly failure?: Error }>(() => ({}));

export async function loadWorkspace(): Promise<void> {
  const [{ PetControls, PetActions }, { default: Workspace }, { CutPoses, EarlySheet }] = await Promise.all([
    import('./PetBar'),
    import('./Workspace'),
    import('./CutPoses'),
  ]);
  if (!useLoaded.getState().parts)
    useLoaded.setState({ parts: { PetControls, PetActions, Workspace, CutPoses, EarlySheet } });
}

/** The parts of the screen that need an open pet. Undefined until there is one and their code has come. */
export function useWorkspaceParts(): Parts | undefined {
  const hasPet = usePet((pet) => pet !== null);
  const [hasDialog, isAsking] = [
    useView(({ dialog }) => !!dialog),
    useQuestion(({ question }) => !!question),
  ];
  const [{ parts, failure }, isWanted] = [useLoaded(), hasPet || hasDialog || isAsking];
  useEffect(() => {
    if (isWanted && !parts) loadWorkspace().catch((error: Error) => useLoaded.setState({ failure: error }));
  }, [isWanted, parts]);
  if (failure) throw failure;
  return hasPet ? parts : undefined;
}

/** For a part that is shown only if its code is here already, pet or no pet. */
export const useLoadedParts = (): Parts | undefined => useLoaded(({ parts }) => parts);
