import { idEqualsFolder } from '../../hosts/requirements/manifest';
import { msg } from '../../messages';
import { defineRule } from '../rule';

export const idUnlikeFolder = defineRule({
  id: 'id-unlike-folder',
  check: ({ facts }) => {
    const reason = idEqualsFolder(facts)?.reason;
    return reason ? [{ severity: 'warning', message: msg('lint.idUnlikeFolder', { reason }) }] : [];
  },
});
