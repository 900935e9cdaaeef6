import { extname } from 'node:path';
import { OWN_LOOK } from '../../atlas/outfits/wear';
import type { Project } from '../../atlas/projectSchema';
import type { Context } from '../../core/engine';
import { openPet } from '../../core/open';
import { drawPictureOf } from '../../core/publishing';
import { makeShareable, reviewPageOf } from '../../core/sharing';
import type { PictureBackdrop } from '../../export/pictures/backdrop';
import {
  PICTURE_FORMATS,
  SUBJECTS,
  type PictureChoice,
  type PictureSize,
  type Subject,
} from '../../export/pictures/request';
import { extraCalled, outfitCalled } from '../../export/wardrobe';
import type { Bytes } from '../../helpers/bytes';
import { extraEvent } from '../../hosts/player';
import type { Target } from '../../hosts/target';
import { portable } from '../../hosts/targets/portable';
import { OWN_LOOK_ID } from '../../hosts/wardrobe/limits';
import { msg, Problem, say, t } from '../../messages';
import { readInputs } from '../../node/readInputs';
import { EXIT, print, printError, showProgress, type ExitCode } from '../terminal';
import { withContext } from '../threads';
import { identityOf, writeNamedOutput, writeOwnFile } from '../writeOutput';

export interface PreviewOptions {
  readonly out: string;
  readonly for?: Target;
  readonly state?: string;
  readonly size?: PictureSize;
  readonly outfit?: string;
  readonly background?: PictureBackdrop;
}

export async function preview(input: string, options: PreviewOptions): Promise<ExitCode> {
  const format = [...PICTURE_FORMATS, 'html' as const].find(
    (each) => `.${each}` === extname(options.out).toLowerCase(),
  );
  if (!format) throw new Problem(msg('cli.pictureFormat', { path: options.out }));
  if (
    format === 'html' &&
    (options.for ?? options.state ?? options.background ?? options.size ?? options.outfit)
  )
    throw new Problem(msg('cli.pageOptions'));
  const files = await readInputs([input]);
  return withContext(async (context) => {
    const { project } = await openPet(files, context, { offersExtras: true });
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
  shareable.leftOut.map(say).forEach(printError);
  return reviewPageOf(shareable);
}

function subjectCalled(project: Project, name: string): Subject {
  const extra = extraCalled(project, name.replace(/^extra:/, ''));
  const subject = SUBJECTS.find((each) => each === name) ?? (extra && extraEvent(extra.row));
  const choices = [...SUBJECTS, ...(project.extras ?? []).map((each) => `extra:${each.name}`)].join(', ');
  if (!subject) throw new Problem(msg('cli.noSuch', { option: '--state', name, choices }));
  return subject;
}

function keyOfOutfitCalled(project: Project, name: string): number {
  const key = name === OWN_LOOK_ID ? OWN_LOOK : outfitCalled(project, name)?.key;
  const choices = [OWN_LOOK_ID, ...(project.outfits ?? []).map((each) => each.name)].join(', ');
  if (key === undefined) throw new Problem(msg('cli.noSuch', { option: '--outfit', name, choices }));
  return key;
}

function picture(
  project: Project,
  format: PictureChoice['format'],
  options: PreviewOptions,
  context: Context,
): Promise<Bytes> {
  const choice = {
    format,
    subject: subjectCalled(project, options.state ?? (format === 'png' ? 'all' : 'idle')),
    backdrop: options.background,
    size: options.size,
    outfit: keyOfOutfitCalled(project, options.outfit ?? OWN_LOOK_ID),
  };
  return drawPictureOf(project, options.for ?? portable, choice, context);
}
