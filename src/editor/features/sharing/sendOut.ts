import { recordShare } from '../../../atlas/edits/review';
import type { SharedVersion } from '../../../atlas/projectSchema';
import { makeShareable, type Shareable } from '../../../core/sharing';
import { currentProject, session } from '../../model/document';
import { engine } from '../../model/engine';
import { tasksDone } from '../../model/task';

/** Makes something to send of the open pet, and then remembers the version that went out. */
export async function sendOut<Made>(
  earlier: SharedVersion | undefined,
  signal: AbortSignal,
  make: (shareable: Shareable) => Promise<Made>,
): Promise<Made> {
  await tasksDone();
  const visit = session.pet?.visit;
  const shareable = await makeShareable(currentProject(), engine.context({ signal }), earlier);
  const made = await make(shareable);
  if (!signal.aborted && session.pet?.visit === visit) {
    const { version, contents } = shareable;
    engine.sources.add(new Map([[version.sheet, new Blob([contents.pet.sheet])]]));
    session.keepThroughUndo(recordShare(version, earlier));
  }
  return made;
}
