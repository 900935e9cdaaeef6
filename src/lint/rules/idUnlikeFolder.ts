import { idEqualsFolder } from '../../hosts/requirements/manifest';
import { msg } from '../../messages';
import type { Rule } from '../rule';

export const idUnlikeFolder: Rule = {
  id: 'id-unlike-folder',
  check: ({ facts }) => {
    const reason = idEqualsFolder(facts)?.reason;
    return reason ? [{ severity: 'warning', message: msg('lint.idUnlikeFolder', { reason }) }] : [];
  },
};
