import { msg } from '../../messages';
import { mendedByExport } from '../exportFix';
import { defineRule } from '../rule';

export const hiddenColour = defineRule({
  id: 'hidden-colour',
  check: ({ hiddenColourPx: count = 0 }) =>
    count > 0
      ? [{ severity: 'warning', message: msg('lint.hiddenColour', { count }), fixes: [mendedByExport] }]
      : [],
});
