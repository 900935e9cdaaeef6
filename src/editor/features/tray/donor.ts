// Another pet, opened in the tray to take rows from. It is only looked at, so it is outside undo and storage.
import { pick } from 'es-toolkit';
import { create } from 'zustand';
import { takeRow, type RenderedPet } from '../../../arrange/remix';
import { isLookRow } from '../../../atlas/actions';
import { setLayout } from '../../../atlas/edits/cells';
import { addExtra, nextExtraRow } from '../../../atlas/edits/extras';
import { setFps } from '../../../atlas/edits/tracks';
import { BLANK_PROJECT, inOrder, type Project } from '../../../atlas/project';
import { extraAt, rowsOf } from '../../../atlas/rows';
import { blobsOf } from '../../../atlas/takes';
import { DEFAULT_FPS, trackToEdit } from '../../../atlas/timing';
import { present } from '../../../helpers/lists';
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

/** With no `aim`, a row goes to its like, and an extra action comes as a new one. */
export function takeDonorRow(editor: Editor, from: number, aim?: number): void {
  const { donor } = useDonor.getState();
  if (!donor) return;
  editor.perform(async () => {
    const extra = aim === undefined ? extraAt(donor.project, from) : undefined;
    const to = extra ? nextExtraRow(editor.project, extra.name) : (aim ?? from);
    const room = present([
      isLookRow(to) && setLayout(2),
      extra && addExtra({ ...pick(extra, ['name', 'playsAs']), row: to }),
      extra && setFps(to, trackToEdit(donor.project, from).fps ?? DEFAULT_FPS),
    ]);
    await editor.commitMeasured(msg('remix.take'), (own) => inOrder(...room, takeRow(donor, from, to, own)));
    if (rowsOf(editor.project).includes(to)) editor.view.showRow(to);
  });
}

export function keepDonor(editor: Editor): void {
  editor.session.onSwitched(() => useDonor.setState({ donor: null }));
  editor.housekeeping.hold(() => blobsOf(useDonor.getState().donor?.project ?? BLANK_PROJECT));
}
