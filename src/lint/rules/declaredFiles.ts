import { hasDeclaredFiles } from '../../hosts/requirements/openPets';
import { withSoundAttachments } from '../../hosts/wardrobe';
import { msg } from '../../messages';
import { defineRule, type Fix } from '../rule';

const leaveOut: Fix = {
  label: msg('fix.undeclare'),
  safe: false,
  edit: (project) => withSoundAttachments(project)?.project ?? project,
};

export const declaredFiles = defineRule({
  id: 'declared-files',
  check: ({ facts }) => {
    const reason = hasDeclaredFiles(facts)?.reason;
    return reason
      ? [{ severity: 'warning', message: msg('lint.openPetsRefuses', { reason }), fixes: [leaveOut] }]
      : [];
  },
});
