import { extname } from 'node:path';
import { withLayersTracked } from '../../arrange/trackLayers';
import { openPet } from '../../core/open';
import type { PictureBackdrop } from '../../export/pictures/backdrop';
import { PICTURE_FORMATS, requestPicture, type Subject } from '../../export/pictures/request';
import { convertFor, type Target } from '../../hosts/target';
import { portable } from '../../hosts/targets/portable';
import { msg, Problem, t } from '../../messages';
import { readInputs } from '../../node/readInputs';
import { EXIT, print, type ExitCode } from '../terminal';
import { withEngine } from '../threads';
import { writeOutputFile } from '../writeOutput';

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
  const files = await readInputs([input]);
  return withEngine(async (newContext) => {
    const context = newContext();
    const { jobs, compositor } = context;
    const { project } = convertFor(
      target,
      await withLayersTracked((await openPet(files, context)).project, context),
    );
    const choice = {
      format,
      subject: options.state ?? (format === 'png' ? 'all' : 'idle'),
      backdrop: options.background,
    };
    const request = requestPicture(project, await compositor.renderSheet(project), target, choice);
    await writeOutputFile(options.out, await jobs.drawPicture(request), files);
    print(t('cli.wrote', { path: options.out }));
    return EXIT.fine;
  });
}
