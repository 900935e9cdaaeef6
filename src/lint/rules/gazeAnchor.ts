import { setOtherField } from '../../atlas/edits/details';
import { gazeAnchorInFrame } from '../../hosts/requirements/openPets';
import { msg } from '../../messages';
import { defineRule } from '../rule';

export const gazeAnchor = defineRule({
  id: 'gaze-anchor',
  check: ({ facts }) => {
    const reason = gazeAnchorInFrame(facts)?.reason;
    const fix = { label: msg('fix.gazeAnchor'), safe: true, edit: setOtherField('gazeAnchor', undefined) };
    return reason
      ? [{ severity: 'warning', message: msg('lint.openPetsRefuses', { reason }), fixes: [fix] }]
      : [];
  },
});
