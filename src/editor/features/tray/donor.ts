// Another pet, opened in the tray to take rows from. It is only looked at, so it is outside undo and storage.
import { create } from 'zustand';
import { takeRow, type RenderedPet } from '../../../arrange/remix';
import { setLayout } from '../../../atlas/edits/cells';
import { ROWS } from '../../../atlas/grid';
import { BLANK_PROJECT, inOrder, type Edit, type Project } from '../../../atlas/project';
import { blobsOf } from '../../../atlas/takes';
import { msg } from '../../../messages';
import { perform } from '../../model/dispatch';
import { currentProject, onPetSwitched, repository } from '../../model/document';
import { compositor, engine } from '../../model/engine';
import { holdBlobs } from '../../model/housekeeping';
import { askForFiles } from '../../model/pickers';
import { commitMeasured } from '../../model/rendered';
import { setFolded } from '../../model/screen';
import { runTask } from '../../model/task';
import { showRow } from '../../model/view';

export const useDonor = create<{ readonly donor: RenderedPet | null }>(() => ({ donor: null }));

async function show(project: Project): Promise<void> {
  useDonor.setState({ donor: { project, cells: await compositor.renderBare(project) } });
  setFolded('tray', false);
}

export async function openDonorFiles(): Promise<void> {
  const files = await askForFiles({ multiple: true });
  if (files.length === 0) return;
  await runTask(msg('task.importing'), msg('notice.importFailed'), async (tools) => {
    const [{ readInStudio }, { propose, receive }] = await Promise.all([
      import('../importing/receiveDrop'),
      import('../../../core/open'),
    ]);
    const arrival = await readInStudio(files, tools);
    await show((await receive(arrival, (await propose(arrival, null, tools)).mapping, null, tools)).project);
  });
}

export function openStoredDonor(key: string): Promise<void> {
  return runTask(msg('task.opening'), msg('notice.openFailed'), async () => {
    const { project, blobs } = await repository.read(key);
    engine.sources.add(blobs);
    await show(project);
  });
}

export function takeDonorRow(from: number, to: number): void {
  const { donor } = useDonor.getState();
  if (!donor) return;
  const layout: Edit = to < ROWS[1] ? inOrder() : setLayout(2);
  perform(async () => {
    await commitMeasured(msg('remix.take'), (own) => inOrder(layout, takeRow(donor, from, to, own)));
    if (to < ROWS[currentProject().layout]) showRow(to);
  });
}

onPetSwitched(() => useDonor.setState({ donor: null }));
holdBlobs(() => blobsOf(useDonor.getState().donor?.project ?? BLANK_PROJECT));
