// Small conveniences. A browser may forbid this storage, and the studio works without it.

type Preference = 'theme' | 'openPet' | 'language';

/** This tab's value if it has one, so that two tabs can each keep their own pet across a reload. */
export function recall(name: Preference): string | null {
  try {
    return sessionStorage.getItem(`petsmith.${name}`) ?? localStorage.getItem(`petsmith.${name}`);
  } catch {
    return null;
  }
}

export function remember(name: Preference, value: string): void {
  try {
    for (const storage of [sessionStorage, localStorage]) storage.setItem(`petsmith.${name}`, value);
  } catch {
    // See above.
  }
}
