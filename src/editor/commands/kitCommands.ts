// Commands that ask for prompts. They serve any pet, with a kit or without.
import { FileDown, Lightbulb, RefreshCw } from 'lucide-react';
import { setLayout } from '../../atlas/edits/cells';
import { COLUMNS, LOOK_CELLS, ROWS } from '../../atlas/grid';
import { inOrder } from '../../atlas/project';
import { saveFile } from '../../browser/saveFile';
import { BASE_JOB, isJobDone } from '../../export/kit/jobs';
import { fileStem } from '../../export/petPackage';
import { msg } from '../../messages';
import { animateStill, atUsualStrength } from '../../motion/animate/animateStill';
import { revealCell } from '../sheet/camera';
import { currentProject } from '../state/document';
import { commitMeasured } from '../state/rendered';
import { runTask } from '../state/task';
import { inspectRow, showTab, useView } from '../state/view';
import type { Command } from './command';

function showPrompt(row: number): void {
  inspectRow(row);
  revealCell(row * COLUMNS);
  useView.setState({ showsPrompt: true, dialog: null });
  showTab('inspector');
}

/** The pet leans toward each look until they are drawn, so that it stays whole. */
async function promptForLooks(): Promise<void> {
  await commitMeasured(msg('edit.layout', { layout: 2 }), (cells) =>
    inOrder(setLayout(2), (project) =>
      LOOK_CELLS.some((cell) => project.cells[cell])
        ? project
        : animateStill(atUsualStrength(['looks']), cells)(project),
    ),
  );
  showPrompt(ROWS[1]);
}

function saveKit(): Promise<void> {
  return runTask(msg('task.saving'), msg('notice.failed'), async (context) => {
    const [{ planKit }, { zipFiles }] = await Promise.all([
      import('../../core/kit/planKit'),
      import('../../export/zip'),
    ]);
    const project = currentProject();
    const name = `${fileStem(project)}-kit`;
    saveFile(`${name}.zip`, await zipFiles((await planKit(project, context)).files, name), 'application/zip');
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
