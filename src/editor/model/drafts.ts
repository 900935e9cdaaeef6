// Changes that the artist has begun and not applied. They belong to one pet, and outlive a closed panel or a reload.
import { useCallback } from 'react';
import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { present } from '../../helpers/lists';
import { repository, session, usePet } from './document';

type Drafts = Readonly<Record<string, Readonly<Record<string, unknown>> | undefined>>;

const useDrafts = create<Drafts>()(
  persist(() => ({}), {
    name: 'petsmith.drafts',
    version: 1,
    storage: createJSONStorage(() => sessionStorage),
  }),
);

repository.onClash((key, copyKey) =>
  useDrafts.setState((drafts) => ({ [key]: undefined, [copyKey]: drafts[key] })),
);

type DraftName = 'manifest' | 'cuts';

export const isDrafting = (name: DraftName): boolean =>
  !!useDrafts.getState()[session.pet?.key ?? '']?.[name];

/** Like `useState`, for plain data. Null is no draft. */
export function useDraft<Draft>(name: DraftName): [Draft | null, (draft: Draft | null) => void] {
  const key = usePet((pet) => pet?.key ?? '');
  const draft = useDrafts((drafts) => (drafts[key]?.[name] ?? null) as Draft | null);
  const setDraft = useCallback(
    (next: Draft | null): void =>
      void useDrafts.setState((drafts) => ({ [key]: { ...drafts[key], [name]: next } })),
    [key, name],
  );
  return [draft, setDraft];
}

/** Those of every pet. */
export function allDrafts<Draft>(name: DraftName): Draft[] {
  return present(Object.values(useDrafts.getState()).map((drafts) => drafts?.[name] as Draft | undefined));
}
