import { Clapperboard, ListPlus, Moon, Trash2 } from 'lucide-react';
import { makeUp } from '../../../arrange/keepWhole';
import { addExtra, nextExtraRow, removeExtra } from '../../../atlas/edits/extras';
import { firstCellOf, isExtraRow } from '../../../atlas/grid';
import { present } from '../../../helpers/lists';
import { hasSleep } from '../../../hosts/players/clawd';
import { msg, t } from '../../../messages';
import { openCellsOf, sleepOf } from '../../../motion/puppet/openCells';
import type { Editor } from '../../model/editor';
import type { Command } from '../../model/editor';
import { makeUpWith } from '../../model/verbs/makeUpWith';
import { chooseForRow } from '../../model/verbs/runImport';

const newRow = ({ project }: Editor): number => nextExtraRow(project, t('extra.unnamed'));

function show({ view, camera }: Editor, row: number): void {
  view.inspectRow(row);
  view.showTab('inspector');
  camera.revealCell(firstCellOf(row));
}

export const extraCommands = {
  fromFile: {
    label: 'extra.fromFile',
    icon: Clapperboard,
    run: (editor) => chooseForRow(editor, newRow(editor)),
  },
  add: {
    label: 'extra.add',
    icon: ListPlus,
    run: (editor) => {
      const row = newRow(editor);
      editor.commit(msg('extra.add'), addExtra({ row, name: t('extra.unnamed') }));
      show(editor, row);
    },
  },
  sleep: {
    label: 'extra.makeSleep',
    icon: Moon,
    isEnabled: ({ project }) => !hasSleep(project) && openCellsOf(project, 'sleep').length > 0,
    run: async (editor) => {
      await makeUpWith(
        editor,
        (project, tools) => makeUp(project, ['sleep'], tools),
        () => [{ label: msg('animate.adjust'), run: () => editor.view.openDialog('animate') }],
      );
      for (const { row } of present([sleepOf(editor.project)])) show(editor, row);
    },
  },
  remove: {
    label: 'extra.remove',
    icon: Trash2,
    isEnabled: ({ view }) => isExtraRow(view.state.row),
    run: (editor) => editor.commit(msg('extra.remove'), removeExtra(editor.view.state.row)),
  },
} satisfies Record<string, Command>;
