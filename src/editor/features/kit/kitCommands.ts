// Commands that ask for prompts. They serve any pet, with a kit or without.
import { FileDown, Lightbulb, RefreshCw } from 'lucide-react';
import { makeUp } from '../../../arrange/keepWhole';
import { setLayout } from '../../../atlas/edits/cells';
import { COLUMNS, LOOK_CELLS, ROWS } from '../../../atlas/grid';
import { saveFile } from '../../../browser/saveFile';
import { BASE_JOB, isJobDone } from '../../../export/kit/jobs';
import { fileStem } from '../../../export/petPackage';
import { msg } from '../../../messages';
import { revealCell } from '../../model/camera';
import type { Command } from '../../model/command';
import { currentProject } from '../../model/document';
import { makeUpWith } from '../../model/makeUpWith';
import { runTask } from '../../model/task';
import { inspectRow, showTab, useView } from '../../model/view';

function showPrompt(row: number): void {
  inspectRow(row);
  revealCell(row * COLUMNS);
  useView.setState({ showsPrompt: true, dialog: null });
  showTab('inspector');
}

/** Until they are drawn, the looks are made up, so that the pet stays whole. */
async function promptForLooks(): Promise<void> {
  await makeUpWith((project, tools) =>
    makeUp(setLayout(2)(project), LOOK_CELLS.some((cell) => project.cells[cell]) ? [] : ['looks'], tools),
  );
  showPrompt(ROWS[1]);
}

function saveKit(): Promise<void> {
  return runTask(msg('task.saving'), msg('notice.failed'), async (context) => {
    const [{ planKit }, { zipFiles }] = await Promise.all([
      import('../../../core/kit/planKit'),
      import('../../../export/zip'),
    ]);
    const project = currentProject();
    const name = `${fileStem(project)}-kit`;
    saveFile(`${name}.zip`, zipFiles((await planKit(project, context)).files, name), 'application/zip');
  });
}

export const kitCommands = {
  prompt: { label: 'kit.getPrompt', icon: Lightbulb, run: () => showPrompt(useView.getState().row) },
  looks: { label: 'kit.getLooks', icon: Lightbulb, run: promptForLooks },
  redoBase: {
    label: 'kit.redoBase',
    icon: RefreshCw,
    isEnabled: () => !!currentProject().kit && isJobDone(currentProject(), BASE_JOB),
    run: () => {
      showPrompt(0);
      useView.setState({ redoesBase: true });
    },
  },
  save: { label: 'kit.save', icon: FileDown, run: saveKit },
} satisfies Record<string, Command>;
