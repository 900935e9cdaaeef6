import { difference } from 'es-toolkit';
import type { Project } from '../atlas/projectSchema';
import { bareCells } from '../atlas/renderedCell';
import { isBlockyPet } from '../atlas/style/blocky';
import { fileStem } from '../export/petPackage';
import {
  pictureFileName,
  picturesFor,
  requestPicture,
  SHOWPIECES,
  STAGES,
  type PictureChoice,
  type Showpiece,
} from '../export/pictures/request';
import { submissionText } from '../export/submissionText';
import { inFolder, zipFiles } from '../export/zip';
import type { Bytes } from '../helpers/bytes';
import type { Target } from '../hosts/target';
import { portable } from '../hosts/targets/portable';
import type { Pixels } from '../pixels/pixels';
import { resampleNearest, scaled } from '../pixels/resample';
import { convertedFor, type Outlook } from './check';
import type { Context } from './engine';
import type { Package } from './package';

// Publish: the pictures of a pet, and all that a gallery asks for.

/** `title` is the pet's name as a browser has lettered it. */
export async function drawPictureOf(
  original: Project,
  target: Target,
  choice: PictureChoice,
  context: Context,
  title?: Pixels,
): Promise<Bytes> {
  const { project } = await convertedFor({ ...target, carries: 'whole' }, original, context, choice.outfit);
  const rendered = await context.compositor.renderSheet(project);
  const request = requestPicture(project, rendered, target, choice);
  const [{ zoom }, isBlocky] = [STAGES[request.size], isBlockyPet(project, bareCells(rendered))];
  const cells = await Promise.all(
    rendered.map(async (art, cell) => {
      if (!art || (choice.format !== 'png' && !request.steps.some((step) => step.cell === cell))) return null;
      if (zoom === 1) return art.pixels;
      return isBlocky
        ? scaled(art.pixels, zoom, resampleNearest)
        : context.compositor.drawOnce(project, cell, zoom);
    }),
  );
  return context.jobs[choice.format === 'mp4' ? 'drawVideo' : 'drawPicture']({ ...request, cells, title });
}

/** The pictures that go with a submission. */
export const galleryPictures = ({ layout }: Project): Showpiece[] =>
  picturesFor(layout).filter((kind) => kind !== 'action');

export const submissionFileName = ({ project, target }: Pick<Outlook, 'project' | 'target'>): string =>
  `${fileStem(project)}-${target.id}-submission.zip`;

/** One zip: the package, laid out as the gallery wants it, the text, and the pictures that its size limit has room for. */
export async function zipOfSubmission(
  { project, target, files }: Package,
  context: Context,
  title?: Pixels,
): Promise<{ zip: Bytes; leftOut: Showpiece[] }> {
  const pictures = await Promise.all(
    galleryPictures(project).map(async (kind) => ({
      kind,
      name: pictureFileName(project, kind, SHOWPIECES[kind]),
      bytes: await drawPictureOf(project, portable, SHOWPIECES[kind], context, title),
    })),
  );
  const zipWith = (kept: typeof pictures): Bytes =>
    zipFiles({
      ...(target.inFolder ? inFolder(fileStem(project), files) : files),
      ...Object.fromEntries(kept.map(({ name, bytes }) => [name, bytes])),
      'submission.txt': new TextEncoder().encode(submissionText(project, target)),
    });
  const largestFirst = pictures.toSorted((a, b) => b.bytes.length - a.bytes.length);
  for (let count = 0; ; count++) {
    const leftOut = largestFirst.slice(0, count);
    const zip = zipWith(difference(pictures, leftOut));
    if (zip.length <= (target.mostZipBytes ?? Infinity) || count === pictures.length)
      return { zip, leftOut: leftOut.map(({ kind }) => kind) };
  }
}
