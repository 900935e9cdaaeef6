import { needsSettling, withStyleSettled } from '../../../arrange/settleStyle';
import { msg } from '../../../messages';
import type { Editor } from '../../model/editor';

/** Finds the pins and masks that frames lack, as part of the step that brought the need. An edit meanwhile stops it. */
export function trackLayers(editor: Editor): Promise<void> {
  return editor.tasks.run(msg('task.tracking'), msg('notice.failed'), async ({ signal }) => {
    const [project, stale] = [editor.project, new AbortController()];
    const stopWatching = editor.session.store.subscribe(() => editor.project !== project && stale.abort());
    const context = editor.engine.context({ signal: AbortSignal.any([signal, stale.signal]) });
    editor.session.amend(project, await withStyleSettled(project, context).finally(stopWatching));
  });
}

export function keepTracking(editor: Editor): void {
  const track = (): void => void (needsSettling(editor.project) && trackLayers(editor));
  editor.session.onSwitched(track);
  editor.session.onEdited(track);
  track();
}
