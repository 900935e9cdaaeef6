// Another pet, opened in the tray to take rows from. It is only looked at, so it is outside undo and storage.
import { create } from 'zustand';
import { setLayout } from '../../atlas/edits/cells';
import { ROWS } from '../../atlas/grid';
import { inOrder, type Edit, type Project } from '../../atlas/project';
import { takeRow, type RenderedPet } from '../../arrange/remix';
import { msg } from '../../messages';
import { compositor } from '../engine';
import { askForFiles } from '../importing/pickers';
import { importOptions } from '../importing/runImport';
import { currentProject, useHistory } from '../state/document';
import { commitMeasured } from '../state/rendered';
import { runTask } from '../state/task';
import { showRow } from '../state/view';
import { readPet } from '../storage/pets';

export const useDonor = create<{ readonly donor: RenderedPet | null }>(() => ({ donor: null }));

async function show(project: Project): Promise<void> {
  useDonor.setState({ donor: { project, cells: await compositor.renderSheet(project) } });
}

export async function openDonorFiles(): Promise<void> {
  const files = await askForFiles({ multiple: true });
  if (files.length === 0) return;
  await runTask(msg('task.importing'), msg('notice.importFailed'), async (tools) => {
    const { importFiles } = await import('../../import/importFiles');
    await show((await importFiles(files, importOptions(tools, null)))(null).project);
  });
}

export function openStoredDonor(key: string): Promise<void> {
  return runTask(msg('task.opening'), msg('notice.openFailed'), async () => {
    const stored = await readPet(key);
    if (stored) await show(stored.project);
  });
}

export function takeDonorRow(from: number, to: number): void {
  const { donor } = useDonor.getState();
  if (!donor) return;
  const layout: Edit = to < ROWS[1] ? inOrder() : setLayout(2);
  void commitMeasured(msg('remix.take'), (own) => inOrder(layout, takeRow(donor, from, to, own)));
  showRow(Math.min(to, ROWS[currentProject().layout] - 1));
}

useHistory.subscribe(({ present }, { present: before }) => {
  if (present?.key !== before?.key) useDonor.setState({ donor: null });
});
