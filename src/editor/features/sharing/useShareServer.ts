import { once } from 'es-toolkit';
import { useCallback, useEffect, useState } from 'react';
import { msg, type Message } from '../../../messages';
import type { ServerInfo } from '../../../share/protocol';
import { findShareServer } from '../../../share/shortLink';
import { SITE } from '../../page/site';
import { useComputed } from '../../ui/useComputed';

export interface ShareServer {
  /** Null if there is none, or no telling. Undefined while it is being asked. */
  readonly info: ServerInfo | null | undefined;
  /** Why there is no telling. */
  readonly trouble: Message | null;
  /** It rejects if there is no telling. */
  readonly found: () => Promise<ServerInfo | null>;
  readonly askAgain: () => void;
}

/** It asks only when called, since a render may be thrown away and made again. */
const newLookup = (): (() => Promise<ServerInfo | null>) => once(() => findShareServer(SITE));

export function useShareServer(): ShareServer {
  const [lookup, setLookup] = useState(newLookup);
  const { value, problem, isStale } = useComputed(lookup);
  const askAgain = useCallback(() => setLookup(newLookup), []);
  useEffect(() => {
    addEventListener('online', askAgain);
    return () => removeEventListener('online', askAgain);
  }, [askAgain]);
  return {
    info: isStale ? undefined : (value ?? null),
    trouble: isStale ? null : problem && (navigator.onLine ? problem : msg('share.offline')),
    found: lookup,
    askAgain,
  };
}
