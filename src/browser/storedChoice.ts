import { attempt } from 'es-toolkit';

interface StoredChoice {
  /** This tab's value if it has one, so that two tabs can each keep their own across a reload. */
  readonly recall: () => string | null;
  readonly remember: (value: string) => void;
}

/** A small convenience. A browser may forbid this storage, and the pages work without it. */
export function storedChoice(name: string): StoredChoice {
  const key = `petsmith.${name}`;
  return {
    recall: () => attempt(() => sessionStorage.getItem(key) ?? localStorage.getItem(key))[1],
    remember: (value) =>
      void attempt(() => [sessionStorage, localStorage].forEach((storage) => storage.setItem(key, value))),
  };
}
