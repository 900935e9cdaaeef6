// Another pet, opened in the tray to take rows from. It is only looked at, so it is outside undo and storage.
import { create } from 'zustand';
import { takeRow, type RenderedPet } from '../../../arrange/remix';
import { setLayout } from '../../../atlas/edits/cells';
import { ROWS } from '../../../atlas/grid';
import { BLANK_PROJECT, inOrder, type Edit, type Project } from '../../../atlas/project';
import { blobsOf } from '../../../atlas/takes';
import { msg } from '../../../messages';
import type { Editor } from '../../model/editor';

export const useDonor = create<{ readonly donor: RenderedPet | null }>(() => ({ donor: null }));

async function show(editor: Editor, project: Project): Promise<void> {
  useDonor.setState({ donor: { project, cells: await editor.compositor.renderBare(project) } });
  editor.screen.setFolded('tray', false);
}

export async function openDonorFiles(editor: Editor): Promise<void> {
  const files = await editor.host.askForFiles({ multiple: true });
  if (files.length === 0) return;
  await editor.tasks.run(msg('task.importing'), msg('notice.importFailed'), async (tools) => {
    const [{ readInStudio }, { propose, receive }] = await Promise.all([
      import('../../model/verbs/receiveDrop'),
      import('../../../core/open'),
    ]);
    const arrival = await readInStudio(editor, files, tools);
    await show(
      editor,
      (await receive(arrival, (await propose(arrival, null, tools)).mapping, null, tools)).project,
    );
  });
}

export function openStoredDonor(editor: Editor, key: string): Promise<void> {
  return editor.tasks.run(msg('task.opening'), msg('notice.openFailed'), async () => {
    const { project, blobs } = await editor.repository.read(key);
    editor.engine.sources.add(blobs);
    await show(editor, project);
  });
}

export function takeDonorRow(editor: Editor, from: number, to: number): void {
  const { donor } = useDonor.getState();
  if (!donor) return;
  const layout: Edit = to < ROWS[1] ? inOrder() : setLayout(2);
  editor.perform(async () => {
    await editor.commitMeasured(msg('remix.take'), (own) => inOrder(layout, takeRow(donor, from, to, own)));
    if (to < ROWS[editor.project.layout]) editor.view.showRow(to);
  });
}

export function keepDonor(editor: Editor): void {
  editor.session.onSwitched(() => useDonor.setState({ donor: null }));
  editor.housekeeping.hold(() => blobsOf(useDonor.getState().donor?.project ?? BLANK_PROJECT));
}
