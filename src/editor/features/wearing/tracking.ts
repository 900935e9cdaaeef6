import { needsSettling, withStyleSettled } from '../../../arrange/settleStyle';
import { withFirstPins } from '../../../arrange/trackLayers';
import type { Project } from '../../../atlas/project';
import { cellsOfRow } from '../../../atlas/rows';
import { msg } from '../../../messages';
import type { Editor } from '../../model/editor';

/** Finds the pins and masks that frames lack, as part of the step that brought the need. An edit meanwhile stops it. */
export function trackLayers(editor: Editor): Promise<void> {
  return editor.tasks.run(msg('task.tracking'), msg('notice.failed'), async ({ signal }) => {
    const [project, stale] = [editor.project, new AbortController()];
    const stopWatching = editor.session.store.subscribe(() => editor.project !== project && stale.abort());
    const context = editor.engine.context({ signal: AbortSignal.any([signal, stale.signal]) });
    const settled = async (): Promise<Project> => {
      // Showing the open row's pins is an edit, and so brings this back for the rest.
      const begun = await withFirstPins(project, cellsOfRow(project, editor.view.state.row), context);
      return begun === project ? withStyleSettled(project, context) : begun;
    };
    editor.session.amend(project, await settled().finally(stopWatching));
  });
}

export function keepTracking(editor: Editor): void {
  const track = (): void => void (needsSettling(editor.project) && trackLayers(editor));
  editor.session.onSwitched(track);
  editor.session.onEdited(track);
  track();
}
