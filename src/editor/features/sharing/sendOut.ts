import { create } from 'zustand';
import { recordShare } from '../../../atlas/edits/review';
import type { Project } from '../../../atlas/project';
import type { SharedVersion } from '../../../atlas/projectSchema';
import { makeShareable, type Shareable } from '../../../core/sharing';
import type { Message } from '../../../messages';
import type { Editor } from '../../model/editor';

/** What the last share had no room for, and the frames that the pet had then. */
export const useLeftOut = create<{ readonly cells?: Project['cells']; readonly losses: readonly Message[] }>(
  () => ({ losses: [] }),
);

/** Makes something to send of the open pet, and then remembers the version that went out. */
export async function sendOut<Made>(
  editor: Editor,
  earlier: SharedVersion | undefined,
  signal: AbortSignal,
  make: (shareable: Shareable) => Promise<Made>,
): Promise<Made> {
  await editor.tasks.done();
  const visit = editor.session.pet?.visit;
  const shareable = await makeShareable(editor.project, editor.engine.context({ signal }), earlier);
  const made = await make(shareable);
  useLeftOut.setState({ cells: editor.project.cells, losses: shareable.leftOut });
  if (!signal.aborted && editor.session.pet?.visit === visit) {
    const { version, contents } = shareable;
    editor.engine.sources.add(new Map([[version.sheet, new Blob([contents.pet.sheet])]]));
    editor.session.keepThroughUndo(recordShare(version, earlier));
  }
  return made;
}
