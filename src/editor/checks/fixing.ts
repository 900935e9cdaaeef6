import { lintOutput } from '../../export/lintOutput';
import { portable } from '../../hosts/targets/portable';
import { applyFixes } from '../../lint/applyFixes';
import type { Finding, Fix } from '../../lint/rule';
import type { Message } from '../../messages';
import { compositor } from '../engine';
import { commitWorkedOut } from '../state/document';

/** Applies every fix that `wanted` picks, as one undo step. */
export function fixAll(label: Message, wanted: (finding: Finding & { fix: Fix }) => boolean): Promise<void> {
  return commitWorkedOut(label, async (project) => {
    const fixed = await applyFixes(project, (draft) => lintOutput(draft, portable, compositor), wanted);
    return fixed.project;
  });
}
