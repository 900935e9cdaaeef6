import { PORTABLE_LENGTHS, setDetails, shorten } from '../../atlas/edits/details';
import { textIn } from '../../helpers/json';
import { msg, t } from '../../messages';
import { defineRule, type Report } from '../rule';

export const detailsText = defineRule({
  id: 'details-text',
  check: ({ project: { details }, facts: { manifest } }) => {
    const name = textIn(details.displayName) ?? (details.id || t('pet.defaultName'));
    const standIns = {
      displayName: name,
      description: textIn(details.description) ?? t('pet.defaultDescription', { name }),
    };

    return (['displayName', 'description'] as const).flatMap((field): Report[] => {
      const [text, most, label] = [
        textIn(manifest?.fields[field]),
        PORTABLE_LENGTHS[field],
        msg(`field.${field}`),
      ];
      if (!manifest || (text !== undefined && text.length <= most)) return [];
      if (text === undefined) {
        const edit = setDetails({ [field]: standIns[field] });
        const fix = { label: msg('fix.setText', { text: standIns[field] }), safe: true, edit };
        return [
          {
            severity: 'warning',
            message: msg('lint.blankText', { field: label }),
            fault: `blank ${field}`,
            fixes: [fix],
          },
        ];
      }
      const fix = {
        label: msg('fix.shorten'),
        safe: false,
        edit: setDetails({ [field]: shorten(text, most) }),
      };
      return [
        {
          severity: 'warning',
          message: msg('lint.longText', { field: label, length: text.length, most }),
          fault: `long ${field}`,
          fixes: [fix],
        },
      ];
    });
  },
});
