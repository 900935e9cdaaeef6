import { useEffect } from 'react';
import { needsTracking, withLayersTracked } from '../../arrange/trackLayers';
import { msg } from '../../messages';
import { engine } from '../engine';
import { session, useProject } from '../state/document';
import { runTask } from '../state/task';

/** Whenever a frame lacks a pin, finds it, as part of the step that brought the frame or the layer. */
export function useTracking(): void {
  const project = useProject();
  useEffect(() => {
    if (!needsTracking(project)) return;
    const stale = new AbortController();
    void runTask(msg('task.tracking'), msg('notice.failed'), async ({ signal }) => {
      if (stale.signal.aborted) return;
      session.amend(
        project,
        await withLayersTracked(project, engine.context({ signal: AbortSignal.any([signal, stale.signal]) })),
      );
    });
    return () => stale.abort();
  }, [project]);
}
