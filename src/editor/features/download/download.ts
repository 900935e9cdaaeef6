import { isEqual } from 'es-toolkit';
import { saveFile } from '../../../browser/saveFile';
import { isShippable, outlookFor, type Outlook } from '../../../core/check';
import { packageAsFile, packagePet } from '../../../core/package';
import { fileStem } from '../../../export/petPackage';
import { portable } from '../../../hosts/targets/portable';
import { isError } from '../../../lint/finding';
import { msg } from '../../../messages';
import { currentProject } from '../../model/document';
import { isDrafting } from '../../model/drafts';
import { showNotice } from '../../model/notices';
import { runTask } from '../../model/task';
import { openDialog } from '../../model/view';

/** Saves the portable zip. With `ask`, errors and a changed id or text are first put to the artist. */
export function download(onDoubt: 'ask' | 'go'): Promise<void> {
  return runTask(msg('task.packing'), msg('notice.packFailed'), async (context) => {
    const project = currentProject();
    const stopsAt = (outlook: Outlook): boolean =>
      onDoubt === 'ask' && (!isShippable(outlook) || !isEqual(outlook.project.details, project.details));
    // Only its size has to wait for the encoder.
    if (stopsAt(await outlookFor(project, portable, context))) return openDialog('errors');
    const made = await packagePet(project, { target: portable }, context);
    if (stopsAt(made)) return openDialog('errors');
    const file = packageAsFile(made);
    context.signal.throwIfAborted();
    saveFile(file.name, file, file.type);
    const errors = made.findings.filter(isError).map(({ message }) => message);
    showNotice({
      kind: 'install',
      id: fileStem(made.project),
      isV2: project.layout === 2,
      errors,
      losses: [...made.losses, ...(isDrafting('manifest') ? [msg('details.unapplied')] : [])],
    });
  });
}
