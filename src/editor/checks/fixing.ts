import { fixProject } from '../../core/check';
import { portable } from '../../hosts/targets/portable';
import type { Fixable } from '../../lint/applyFixes';
import type { Message } from '../../messages';
import { engine } from '../engine';
import { commitWorkedOut } from '../state/document';

/** Applies every fix that `wanted` picks, as one undo step. */
export async function fixAll(label: Message, wanted: (finding: Fixable) => boolean): Promise<void> {
  await commitWorkedOut(label, (project) => fixProject(project, portable, wanted, engine.context()));
}
