import { textIn } from '../../helpers/json';
import { fieldsOf } from '../../hosts/packageFacts';
import { msg } from '../../messages';
import { mendedByExport } from '../exportFix';
import { defineRule } from '../rule';

export const nameUnlikeId = defineRule({
  id: 'name-unlike-id',
  check: ({ facts }) => {
    const name = textIn(fieldsOf(facts).name);
    const id = [facts.container === 'folder' ? facts.folderName : null, textIn(fieldsOf(facts).id)].find(
      (each) => each && each !== name,
    );
    return name && id
      ? [{ severity: 'warning', message: msg('lint.nameUnlikeId', { name, id }), fixes: [mendedByExport] }]
      : [];
  },
});
