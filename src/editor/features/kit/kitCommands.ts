// Commands that ask for prompts. They serve any pet, with a kit or without.
import { FileDown, Lightbulb, RefreshCw } from 'lucide-react';
import { makeUp } from '../../../arrange/keepWhole';
import { setLayout } from '../../../atlas/edits/cells';
import { firstCellOf, isExtraRow, LOOK_CELLS, ROWS } from '../../../atlas/grid';
import { BASE_JOB, isJobDone } from '../../../export/kit/jobs';
import { fileStem } from '../../../export/petPackage';
import { msg } from '../../../messages';
import type { Command, Editor } from '../../model/editor';
import { makeUpWith } from '../../model/verbs/makeUpWith';

function showPrompt(editor: Editor, row: number): void {
  editor.view.inspectRow(row);
  editor.camera.revealCell(firstCellOf(row));
  editor.view.set({ showsPrompt: true, dialog: null });
  editor.view.showTab('inspector');
}

/** Until they are drawn, the looks are made up, so that the pet stays whole. */
async function promptForLooks(editor: Editor): Promise<void> {
  await makeUpWith(editor, (project, tools) =>
    makeUp(setLayout(2)(project), LOOK_CELLS.some((cell) => project.cells[cell]) ? [] : ['looks'], tools),
  );
  showPrompt(editor, ROWS[1]);
}

function saveKit(editor: Editor): Promise<void> {
  return editor.tasks.run(msg('task.saving'), msg('notice.failed'), async (context) => {
    const [{ planKit }, { zipFiles }] = await Promise.all([
      import('../../../core/kit/planKit'),
      import('../../../export/zip'),
    ]);
    const project = editor.project;
    const name = `${fileStem(project)}-kit`;
    editor.host.saveFile(
      `${name}.zip`,
      zipFiles((await planKit(project, context)).files, name),
      'application/zip',
    );
  });
}

export const kitCommands = {
  prompt: {
    label: 'kit.getPrompt',
    icon: Lightbulb,
    isEnabled: (editor) => !isExtraRow(editor.view.state.row),
    run: (editor) => showPrompt(editor, editor.view.state.row),
  },
  looks: { label: 'kit.getLooks', icon: Lightbulb, run: promptForLooks },
  redoBase: {
    label: 'kit.redoBase',
    icon: RefreshCw,
    isEnabled: (editor) => !!editor.project.kit && isJobDone(editor.project, BASE_JOB),
    run: (editor) => {
      showPrompt(editor, 0);
      editor.view.set({ redoesBase: true });
    },
  },
  save: { label: 'kit.save', icon: FileDown, run: saveKit },
} satisfies Record<string, Command>;
