import { isEqual } from 'es-toolkit';
import { isShippable, outlookFor, type Outlook } from '../../../core/check';
import { packageAsFile, packagePet } from '../../../core/package';
import { fileStem } from '../../../export/petPackage';
import { portable } from '../../../hosts/targets/portable';
import { isError } from '../../../lint/finding';
import { msg } from '../../../messages';
import type { Editor } from '../../model/editor';

/** Saves the portable zip. With `ask`, errors and a changed id or text are first put to the artist. */
export function download(editor: Editor, onDoubt: 'ask' | 'go'): Promise<void> {
  return editor.tasks.run(msg('task.packing'), msg('notice.packFailed'), async (context) => {
    const project = editor.project;
    const stopsAt = (outlook: Outlook): boolean =>
      onDoubt === 'ask' && (!isShippable(outlook) || !isEqual(outlook.project.details, project.details));
    // Only its size has to wait for the encoder.
    if (stopsAt(await outlookFor(project, portable, context))) return editor.view.openDialog('errors');
    const made = await packagePet(project, { target: portable }, context);
    if (stopsAt(made)) return editor.view.openDialog('errors');
    const file = packageAsFile(made);
    context.signal.throwIfAborted();
    editor.host.saveFile(file.name, file, file.type);
    const errors = made.findings.filter(isError).map(({ message }) => message);
    editor.notices.show({
      kind: 'install',
      id: fileStem(made.project),
      isV2: project.layout === 2,
      errors,
      losses: [...made.losses, ...(editor.drafts.has('manifest') ? [msg('details.unapplied')] : [])],
    });
  });
}
