import { repaired } from '../../../core/findings';
import { portable } from '../../../hosts/targets/portable';
import type { Wanted } from '../../../lint/wanted';
import type { Message } from '../../../messages';
import type { Editor } from '../editor';

/** Applies every fix that is wanted, as one undo step. */
export async function fixAll(editor: Editor, label: Message, wanted: Wanted): Promise<void> {
  await editor.commitWorkedOut(label, (project) =>
    repaired(project, portable, wanted, editor.engine.context()),
  );
}
