import { lintOutput } from '../../export/lintOutput';
import { fileStem } from '../../export/petPackage';
import { portable } from '../../hosts/targets/portable';
import { isError } from '../../lint/lint';
import { msg } from '../../messages';
import { saveFile } from '../../browser/saveFile';
import { compositor } from '../engine';
import { currentProject } from '../state/document';
import { showNotice } from '../state/notices';
import { runTask } from '../state/task';
import { useView } from '../state/view';
import { portableZip } from './portableZip';

/** Saves the portable zip. With errors, `stop` asks the artist first. */
export function download(onErrors: 'stop' | 'ignore'): Promise<void> {
  return runTask(msg('task.packing'), msg('notice.packFailed'), async ({ jobs, signal }) => {
    const project = currentProject();
    if (onErrors === 'stop' && (await lintOutput(project, portable, compositor)).some(isError)) {
      return useView.setState({ dialog: 'errors' });
    }
    const { zip, sheet } = await portableZip(project, jobs);
    // A size limit can only be judged now.
    const findings = await lintOutput(project, portable, compositor, sheet.length);
    const caveats = findings.filter(isError).map((finding) => finding.message);
    signal.throwIfAborted();
    saveFile(`${fileStem(project)}.zip`, zip, 'application/zip');
    showNotice({ kind: 'install', id: fileStem(project), isV2: project.layout === 2, caveats });
  });
}
