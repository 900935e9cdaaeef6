import { extname } from 'node:path';
import type { Project } from '../../atlas/projectSchema';
import type { Context } from '../../core/engine';
import { openPet } from '../../core/open';
import { drawPictureOf } from '../../core/publishing';
import { makeShareable, reviewPageOf } from '../../core/sharing';
import type { PictureBackdrop } from '../../export/pictures/backdrop';
import { PICTURE_FORMATS, type PictureChoice, type Subject } from '../../export/pictures/request';
import type { Bytes } from '../../helpers/bytes';
import type { Target } from '../../hosts/target';
import { portable } from '../../hosts/targets/portable';
import { msg, Problem, t } from '../../messages';
import { readInputs } from '../../node/readInputs';
import { EXIT, print, printError, showProgress, type ExitCode } from '../terminal';
import { withContext } from '../threads';
import { identityOf, writeNamedOutput, writeOwnFile } from '../writeOutput';

export interface PreviewOptions {
  readonly out: string;
  readonly for?: Target;
  readonly state?: Subject;
  readonly background?: PictureBackdrop;
}

export async function preview(input: string, options: PreviewOptions): Promise<ExitCode> {
  const format = [...PICTURE_FORMATS, 'html' as const].find(
    (each) => `.${each}` === extname(options.out).toLowerCase(),
  );
  if (!format) throw new Problem(msg('cli.pictureFormat', { path: options.out }));
  if (format === 'html' && (options.for ?? options.state ?? options.background))
    throw new Problem(msg('cli.pageOptions'));
  const files = await readInputs([input]);
  return withContext(async (context) => {
    const { project } = await openPet(files, context);
    showProgress(t('cli.drawing'));
    if (format === 'html')
      await writeOwnFile(
        options.out,
        await reviewPage(project, context),
        `review ${identityOf(project.details.id, files)}`,
        files,
      );
    else await writeNamedOutput(options.out, await picture(project, format, options, context), files);
    print(t('cli.wrote', { path: options.out }));
    return EXIT.fine;
  });
}

async function reviewPage(project: Project, context: Context): Promise<Bytes> {
  const shareable = await makeShareable(project, context);
  const count = shareable.contents.errorCount;
  if (count > 0) printError(t('cli.pageErrors', { count }));
  return reviewPageOf(shareable);
}

function picture(
  project: Project,
  format: PictureChoice['format'],
  options: PreviewOptions,
  context: Context,
): Promise<Bytes> {
  const choice = {
    format,
    subject: options.state ?? (format === 'png' ? 'all' : 'idle'),
    backdrop: options.background,
  };
  return drawPictureOf(project, options.for ?? portable, choice, context);
}
