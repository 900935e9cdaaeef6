import { noop } from 'es-toolkit';
import { useEffect } from 'react';
import { currentProject, useProject } from '../../model/document';
import { engine } from '../../model/engine';

/** A pause this long after an edit is taken as a chance to encode. */
const PAUSE_MS = 1500;

/** So that Download is instant. The next change to the art stops it, and a failure is left for Download to report. */
export function useEncodingAhead(): void {
  const { cells, layout, style, rowStyles, layers, pixelGrid } = useProject();
  useEffect(() => {
    const stale = new AbortController();
    const { encode } = engine.context({ signal: stale.signal, priority: 'background' });
    const timer = setTimeout(() => void encode(currentProject(), 'usual').catch(noop), PAUSE_MS);
    return () => {
      clearTimeout(timer);
      stale.abort();
    };
  }, [cells, layout, style, rowStyles, layers, pixelGrid]);
}
