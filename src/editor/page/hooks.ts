import { identity, isEqual } from 'es-toolkit';
import { useCallback } from 'react';
import { create, useStore } from 'zustand';
import { inFit } from '../../atlas/fit';
import { BLANK_PROJECT, type Project, type Recipe } from '../../atlas/project';
import type { RenderedCell } from '../../atlas/renderedCell';
import type { PetRows } from '../../atlas/rows';
import { perObject } from '../../helpers/perObject';
import type { Finding } from '../../lint/finding';
import type { DraftName } from '../model/drafts';
import type { PanelName } from '../model/screen';
import type { OpenPet } from '../model/session';
import type { Store } from '../model/store';
import { settleField } from '../ui/fields';
import { useComputed } from '../ui/useComputed';
import { editor, phone } from './editor';

interface Follow<State> {
  (): State;
  <Part>(pick: (state: State) => Part): Part;
}

const following = <State>(store: Store<State>): Follow<State> =>
  function useFollowed<Part>(pick = identity as (state: State) => Part): Part {
    return useStore(store, pick);
  };

export const useView = following(editor.view);
export const usePlayhead = following(editor.view.playhead);
export const useCamera = following(editor.camera);
export const useTools = following(editor.tools);
export const useFeedback = following(editor.feedback);
export const useRendered = following(editor.rendered);
export const useScreen = following(editor.screen);
export const useTask = following(editor.tasks);
export const useNotice = following(editor.notices);
export const useQuestion = following(editor.questions);
export const useKeeping = following(editor.keeping);

export const usePet = <Part>(pick: (pet: OpenPet | null) => Part): Part =>
  useStore(editor.session.store, ({ pet }) => pick(pet));
/** For a large part of the screen that most edits leave as it is. `pick` must give the same thing until that changes. */
export const useProjectPart = <Part>(pick: (project: Project) => Part): Part =>
  usePet(() => pick(editor.project));
export const useProject = (): Project => useProjectPart(identity);
export const useLayout = (): Project['layout'] => useProjectPart(({ layout }) => layout);
export const useTracks = (): Project['tracks'] => useProjectPart(({ tracks }) => tracks);
let lastRows: PetRows = BLANK_PROJECT;
const steadyRowsOf = perObject(({ layout, tracks, extras, extraTracks, cells }: Project): PetRows => {
  const rows = { layout, tracks, extras, extraTracks, cells: cells.map(Boolean) };
  return (lastRows = isEqual(rows, lastRows) ? lastRows : rows);
});

/** Enough of the pet to name its rows and play them. Most edits leave it as it is. */
export const usePetRows = (): PetRows => useProjectPart(steadyRowsOf);

export const useIsFolded = (name: PanelName): boolean => useScreen(({ folded }) => folded.includes(name));

const NO_FINDINGS: readonly Finding[] = [];

/** Those of the last check, which may be a moment behind the document. */
export const useFindings = (): readonly Finding[] =>
  useRendered(({ judged }) => judged?.findings ?? NO_FINDINGS);

/** A frame that is not on the sheet, rendered only once something shows it, at the size that it would have there. */
export function useRenderedFrame(frame: Recipe): RenderedCell | null {
  const fit = useProjectPart((project) => project.fit);
  const render = useCallback(() => editor.compositor.render([inFit(frame, fit)]), [frame, fit]);
  return useComputed(render).value?.[0] ?? null;
}

/** Like `useState`, for plain data. Null is no draft. */
export function useDraft<Draft>(name: DraftName): [Draft | null, (draft: Draft | null) => void] {
  const key = usePet((pet) => pet?.key ?? '');
  const draft = useStore(editor.drafts, (drafts) => (drafts[key]?.[name] ?? null) as Draft | null);
  const setDraft = useCallback(
    (next: Draft | null): void =>
      editor.drafts.set((drafts) => ({ [key]: { ...drafts[key], [name]: next } })),
    [key, name],
  );
  return [draft, setDraft];
}

export const useIsPhone = create<boolean>(() => phone.matches);
phone.addEventListener('change', () => {
  // The other layout has none of this one's fields.
  settleField();
  useIsPhone.setState(phone.matches);
});
