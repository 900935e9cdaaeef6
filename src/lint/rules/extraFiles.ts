import { SUBMISSION_FILE } from '../../hosts/packageFacts';
import { extraPaths } from '../../hosts/requirements/container';
import { msg, shortList } from '../../messages';
import { mendedByExport } from '../exportFix';
import { defineRule } from '../rule';

export const extraFiles = defineRule({
  id: 'extra-files',
  check: ({ facts }) => {
    // A zip's extras are each target's own to refuse.
    const extra =
      facts.container === 'folder' && facts.manifest
        ? extraPaths(facts, [SUBMISSION_FILE, ...Object.keys(facts.attachments)])
        : [];
    return extra.length > 0
      ? [
          {
            severity: 'warning',
            message: msg('lint.extraFiles', { files: shortList(extra) }),
            fixes: [mendedByExport],
          },
        ]
      : [];
  },
});
