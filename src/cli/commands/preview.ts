import { extname } from 'node:path';
import type { PictureBackdrop } from '../../export/pictures/backdrop';
import { PICTURE_FORMATS, requestPicture, type Subject } from '../../export/pictures/request';
import { convertFor, type Target } from '../../hosts/target';
import { portable } from '../../hosts/targets/portable';
import { msg, Problem, t } from '../../messages';
import { importInputs } from '../importInputs';
import { EXIT, print, type ExitCode } from '../terminal';
import { withJobs } from '../threads';
import { writeOutputFile } from '../../node/writeOutput';

export interface PreviewOptions {
  readonly out: string;
  readonly for?: Target;
  readonly state?: Subject;
  readonly background?: PictureBackdrop;
}

export async function preview(input: string, options: PreviewOptions): Promise<ExitCode> {
  const format = PICTURE_FORMATS.find((each) => `.${each}` === extname(options.out).toLowerCase());
  if (!format) throw new Problem(msg('cli.pictureFormat', { path: options.out }));
  const target = options.for ?? portable;
  return withJobs(async (jobs) => {
    const { compositor, ...imported } = await importInputs([input], jobs);
    const { project } = convertFor(target, imported.project);
    const choice = {
      format,
      subject: options.state ?? (format === 'png' ? 'all' : 'idle'),
      backdrop: options.background,
    };
    const request = requestPicture(project, await compositor.renderSheet(project), target, choice);
    await writeOutputFile(options.out, await jobs.drawPicture(request));
    print(t('cli.wrote', { path: options.out }));
    return EXIT.fine;
  });
}
