import { setDetails } from '../../atlas/edits/details';
import { isPortableId, toPortableId } from '../../atlas/portableId';
import { textIn } from '../../helpers/json';
import { msg } from '../../messages';
import { defineRule } from '../rule';

export const invalidId = defineRule({
  id: 'invalid-id',
  check: ({ project, facts }) => {
    const given = textIn(facts.manifest?.fields.id);
    if (!facts.manifest || (given !== undefined && isPortableId(given))) return [];
    const id = toPortableId(project.details.id, project.details.displayName);
    return [
      {
        severity: 'warning',
        message: given === undefined ? msg('lint.noId') : msg('lint.invalidId', { id: given }),
        fixes: [{ label: msg('fix.setId', { id }), safe: true, edit: setDetails({ id }) }],
      },
    ];
  },
});
