import { useEffect } from 'react';
import { needsTracking, withLayersTracked } from '../../../arrange/trackLayers';
import { msg } from '../../../messages';
import { currentProject, session, useProject } from '../../model/document';
import { engine } from '../../model/engine';
import { runTask } from '../../model/task';

/** Finds the pins that frames lack, as part of the step that brought the frame or the layer. An edit meanwhile stops it. */
export function trackLayers(): Promise<void> {
  return runTask(msg('task.tracking'), msg('notice.failed'), async ({ signal }) => {
    const [project, stale] = [currentProject(), new AbortController()];
    const stopWatching = session.store.subscribe(() => currentProject() !== project && stale.abort());
    const context = engine.context({ signal: AbortSignal.any([signal, stale.signal]) });
    session.amend(project, await withLayersTracked(project, context).finally(stopWatching));
  });
}

export function useTracking(): void {
  const project = useProject();
  useEffect(() => void (needsTracking(project) && trackLayers()), [project]);
}
