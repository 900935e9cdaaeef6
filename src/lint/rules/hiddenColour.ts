import { msg } from '../../messages';
import { mendedByExport } from '../exportFix';
import type { Rule } from '../rule';

export const hiddenColour: Rule = {
  id: 'hidden-colour',
  check: ({ hiddenColourPx: count = 0 }) =>
    count > 0
      ? [{ severity: 'warning', message: msg('lint.hiddenColour', { count }), fix: mendedByExport }]
      : [],
};
