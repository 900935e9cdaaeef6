import { omit } from 'es-toolkit';
import { hasDeclaredFiles } from '../../hosts/requirements/openPets';
import { ATTACHMENT_FIELDS } from '../../hosts/wardrobe/attachments';
import { msg } from '../../messages';
import { defineRule, type Fix } from '../rule';

/** Those that could be read have left the manifest, to be outfits and extra actions. */
const leaveOut: Fix = {
  label: msg('fix.undeclare'),
  safe: false,
  edit: (project) => ({ ...project, otherFields: omit(project.otherFields, ATTACHMENT_FIELDS) }),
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
